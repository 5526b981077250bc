package round

import (
	"fmt"
	"slices"
	"strings"

	"github.com/snake/snake/internal/endings"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/ui/internal/key"
)

// A postMortem is what the screen knows of where a pilot's game went wrong.
type postMortem struct {
	found    *endings.PostMortem
	isBusy   bool
	isWanted bool // its key was pressed, and has not yet been answered
}

func (m postMortem) hasSureMove() bool { return m.found != nil && m.found.LastSure != nil }

// followPostMortem must come after whatever may have moved the round.
func (s *watch) followPostMortem() {
	if s.isPersonal() {
		return
	}
	m := &s.postMortem
	m.found, m.isBusy = s.driver.PostMortem()
	if m.isWanted && !m.isBusy && !s.watching.IsSeeking() {
		m.isWanted = false
		s.showLastSure()
	}
}

// askForLastSure goes by way of the end, as only a game that has been seen to be lost has a post-mortem.
func (s *watch) askForLastSure() {
	if s.postMortem.found == nil {
		s.watching.Seek(timeline.End)
	}
	s.postMortem.isWanted = true
}

func (s *watch) showLastSure() {
	m := s.postMortem.found
	switch {
	case m == nil:
	case m.LastSure == nil:
		s.viewer.news = m.Sure()
	default:
		s.watching.Seek(*m.LastSure)
		s.viewer.news = strings.TrimSpace("The planner wins from here. " + m.Parting())
	}
}

// addPostMortem puts it after the first sentence of a lost game's ending.
func (s *watch) addPostMortem(n notes) notes {
	m := s.postMortem.found
	if s.postMortem.isBusy {
		n.sentences = append(n.sentences, "Looking for where it went wrong.")
	}
	if m == nil {
		return n
	}
	cause := shortCause(m)
	sure := m.Sure()
	n.caption = cause + " No sure win was found."
	if m.LastSure != nil {
		sure += fmt.Sprintf(" %s goes there.", s.host.Bindings.Label(key.LastSure))
		n.caption = fmt.Sprintf("%s Sure win: move %s.", cause, readable.Number(*m.LastSure))
	}
	told := readable.NonEmpty(m.Stall(), m.Fatal(), sure)
	n.sentences = slices.Insert(n.sentences, 1, told...)
	return n
}

// shortCause says how the game was lost, in few enough words for a caption.
func shortCause(m *endings.PostMortem) string {
	switch {
	case m.FatalMove > 0:
		return m.Fatal()
	case m.StalledFrom > 0:
		return fmt.Sprintf("Stalled from move %s.", readable.Number(m.StalledFrom))
	}
	return "The pilot stopped."
}
