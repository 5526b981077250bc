package survey_test

import (
	"strings"
	"testing"

	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/levels"
)

func TestAReportIsTrueToTheStart(t *testing.T) {
	for _, test := range []struct{ name, level, want string }{
		{"facing a dead end", "length: 2|...>..|...###", "the start at (1,4), heading right, cannot reach the cycle"},
		{"with no first move", "length: 3|..#|..#|..#|#v#", "the start at (4,2), heading down, cannot reach the cycle"},
		{"beside bare cells", "length: 2|,..>..|...###", "the start at (1,4), heading right, cannot reach the cycle"},
		{"too long to turn", "length: 5|....>..|....#..|....###|....###", "from the start at (1,5), heading right, the"},
		{"short enough to turn", "length: 2|....>..|....#..|....###|....###", ""},
		{"leaving a dead end", "length: 2|...<..|...###", ""},
		{"of length 1", "...>..|...###", ""},
	} {
		entries, err := levels.Read(test.name, strings.NewReader(strings.ReplaceAll(test.level, "|", "\n")))
		if err != nil {
			t.Fatal(err)
		}
		report, err := survey.Report(entries[0], nil)
		got := strings.Join(report, "\n")
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, test.want) || test.want == "" && strings.Contains(got, "start") {
			t.Errorf("%s: got %s", test.name, got)
		}
	}
}
