package stats

import (
	"fmt"
	"strings"

	"github.com/snake/snake/internal/duel"
	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/internal/store"
)

// A Record counts a person's rounds against one rival.
type Record struct {
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	Draws  int `json:"draws"`
}

func (r Record) with(round store.Result) Record {
	switch {
	case round.Won:
		r.Wins++
	case round.Drawn:
		r.Draws++
	default:
		r.Losses++
	}
	return r
}

// String returns nothing if there has been no round.
func (r Record) String() string {
	if r == (Record{}) {
		return ""
	}
	return strings.TrimSuffix(fmt.Sprintf("%d won, %d lost, %d drawn", r.Wins, r.Losses, r.Draws), ", 0 drawn")
}

// Against puts the record against a rival into words.
func (s Summary) Against(rival string) string {
	if rival == duel.Human {
		return fmt.Sprintf("Rounds of WASD against the arrows: %v", s.Rivals[rival])
	}
	return fmt.Sprintf("Rounds against %s: %v", plain.Text(rival), s.Rivals[rival])
}
