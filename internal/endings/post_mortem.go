package endings

import (
	"fmt"

	"github.com/snake/snake/internal/system/readable"
)

// A PostMortem is where a lost game went wrong.
type PostMortem struct {
	FatalMove int      `json:"fatal_move,omitempty"` // 0 if the pilot stopped
	FatalWay  string   `json:"fatal_way,omitempty"`
	Open      []string `json:"open"` // the other ways that would not have crashed at once
	// StalledFrom is the first move of a long spell with no apple that lasted to the end, or 0 if there was none.
	StalledFrom int `json:"stalled_from_move,omitempty"`
	// LastSure is the last move after which the planner is sure to win: 0 for the start, and nil for none.
	LastSure *int `json:"last_sure_move"`
	// IsSureAtEnd holds if that is the game's last move, as it may be after a stall.
	IsSureAtEnd bool `json:"-"`
	IsExact     bool `json:"exact"` // every later position was tried
	// The next move from there, if the two differ.
	PlannerWay string `json:"-"`
	PilotWay   string `json:"-"`
}

// Sentences tells it all.
func (m PostMortem) Sentences() []string {
	return readable.NonEmpty(m.Stall(), m.Fatal(), m.Sure(), m.Parting())
}

// Stall says from which move the snake ate nothing, or is empty if it did not stall.
func (m PostMortem) Stall() string {
	if m.StalledFrom == 0 {
		return ""
	}
	return fmt.Sprintf("The snake stalled: it ate nothing from move %s on.", readable.Number(m.StalledFrom))
}

// Fatal names the fatal move and the others, or is empty if there was no crash.
func (m PostMortem) Fatal() string {
	if m.FatalMove == 0 {
		return ""
	}
	return fmt.Sprintf("Move %s, %s, was fatal; %s open.", readable.Number(m.FatalMove), m.FatalWay, m.others())
}

func (m PostMortem) others() string {
	switch len(m.Open) {
	case 0:
		return "no other was"
	case 1:
		return m.Open[0] + " was"
	}
	return readable.List(m.Open, "and") + " were"
}

// Sure says when the game could last have been won for certain.
func (m PostMortem) Sure() string {
	switch {
	case m.LastSure == nil && m.IsExact:
		return "At no point was the planner sure to win."
	case m.LastSure == nil:
		return "The planner was not sure to win from any move that was tried."
	case m.IsSureAtEnd:
		return "The planner could still have won for certain from where it stopped."
	case m.IsExact:
		return fmt.Sprintf("The planner could last have won for certain %s.", m.when())
	}
	return fmt.Sprintf("The planner could have won for certain %s; not every later move was tried.", m.when())
}

// when names the last sure position, of which there must be one.
func (m PostMortem) when() string {
	if *m.LastSure == 0 {
		return "at the start"
	}
	return "after move " + readable.Number(*m.LastSure)
}

// Parting says what the planner would have done otherwise there, or is empty.
func (m PostMortem) Parting() string {
	if m.PlannerWay == "" {
		return ""
	}
	return fmt.Sprintf("It would go %s, not %s.", m.PlannerWay, m.PilotWay)
}
