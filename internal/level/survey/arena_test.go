package survey_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/levels"
)

func arena(t *testing.T, text string) (game.Level, error) {
	entries, err := levels.Read("f", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return survey.Arena(entries[0], false, nil)
}

func TestStarts(t *testing.T) {
	for text, want := range map[string]string{
		"size: 11x11": "(3,4) right (9,8) left",
		"size: 12x2":  "(4,2) down (9,1) up",
		"rival: 3,1,right\n>.....\n......\n......": "(1,3) right (3,3) right",
		">.......\n........\n######..\n######..":   "(2,4) right (1,5) left",
		"size: 2x2":                                "no room",
	} {
		l, err := arena(t, text)
		if got := fmt.Sprint(l.Start, l.Heading, l.RivalStart, l.RivalHeading, err); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}
