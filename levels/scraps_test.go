package levels_test

import (
	"strings"
	"testing"

	"github.com/snake/snake/levels"
)

func TestAScrapInSourceCodeIsNoBrokenCase(t *testing.T) {
	for code, want := range map[string]string{
		"print(1)\n":                    "mine.py:1: there is no whole case",
		"x = 1\n# 3 D\n# 15 L\n":        "mine.py:2: there is no whole case",
		"# 2\n# 3 D\n# 15 L\n":          "no whole case",
		"# 3 4\n# 2 5\n# 1\n# 3 D\n":    "no whole case",
		"# 6\n# 0\n# 2\n# 3 D\n":        "no whole case",
		"# 6\n# 1\n# 9 9\n# 1\n# 3 D\n": "off the 6x6 board",
		"'6 0 1 3 D'\nx = 1\n# 3 D\n":   "expected",
	} {
		_, err := levels.Read("mine.py", strings.NewReader(code))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", code, err)
		}
	}
}
