package readable_test

import (
	"testing"

	"github.com/snake/snake/internal/system/readable"
)

func TestText(t *testing.T) {
	if got, want := readable.Text("뱀\t\x1b[2J\u009b\u202e\n[red]"), "뱀 ?[2J???[red]"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNumber(t *testing.T) {
	for n, want := range map[int]string{0: "0", 999: "999", 1000: "1,000", -100: "-100", -1234567: "-1,234,567"} {
		if got := readable.Number(n); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestList(t *testing.T) {
	for want, words := range map[string][]string{"": nil, "a": {"a"}, "a or b": {"a", "b"}, "a, b or c": {"a", "b", "c"}} {
		if got := readable.List(words, "or"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
