package forest_test

import (
	"testing"

	"github.com/snake/snake/internal/system/forest"
)

func TestOnlyALinkThatClosesALoopIsRefused(t *testing.T) {
	f := make(forest.Forest, 6)
	for _, link := range []struct {
		a, b  int32
		joins bool
	}{
		{1, 1, false}, {2, 1, true}, {3, 2, true}, {4, 3, true}, {1, 4, false}, {2, 3, false}, {1, 5, true}, {5, 3, false},
	} {
		if f.Join(link.a, link.b) != link.joins {
			t.Errorf("%+v is not so", link)
		}
	}
}
