package ui

import (
	"cmp"

	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/levels"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/screen/edit"
	"github.com/snake/snake/ui/internal/screen/lesson"
	"github.com/snake/snake/ui/internal/screen/menu"
	"github.com/snake/snake/ui/internal/screen/round"
)

// An opener lets a screen open one of another package.
type opener struct {
	host *screen.Host
	// What the flags ask of every round.
	seed    *uint64
	asDrawn bool
}

func newOpener(h *screen.Host, flags play.Setup) opener {
	if flags.Day != "" {
		return opener{host: h} // the seed is the day's
	}
	return opener{h, flags.Seed, flags.AsDrawn}
}

func (o opener) Start(s play.Setup) error {
	s.Seed = cmp.Or(s.Seed, o.seed)
	s.AsDrawn = s.AsDrawn || o.asDrawn
	return round.Launch(o.host, s)
}

func (o opener) Edit(entry levels.Entry) error { return edit.Open(o.host, entry) }

func (o opener) EditLatest() error { return edit.OpenLatest(o.host) }

func (o opener) Teach(rows, cols int) { o.host.Push(lesson.New(o.host, rows, cols)) }

func (o opener) PickLevel(use func(levels.Entry) error) {
	o.host.Push(menu.NewLevelBrowser(o.host, use))
}
