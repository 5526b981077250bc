package round

import (
	"slices"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
)

// Keys implements [screen.Screen].
func (s *Play) Keys() screen.Keys {
	if s.round.IsScript() {
		return s.scriptKeys()
	}
	if s.round.HasEnded() {
		return s.keysWith(s.endingRows())
	}
	return s.keysWith(s.playingRows())
}

// keysWith adds the keys that leave.
func (s *Play) keysWith(rows []screen.Row) screen.Keys {
	back, quit := "save the game, and go to the menu", "save the game, and quit"
	switch {
	case s.round.Plan.IsTrial:
		back, quit = "go back to the editor", "quit"
	case s.round.HasEnded():
		back, quit = "go to the menu", "quit"
	}
	rows = append(rows, s.host.BackRow(backHint(s.round), back))
	return screen.Keys{Rows: rows, QuitHelp: quit, Steers: true}
}

func (s *Play) playingRows() []screen.Row {
	turn := func(way game.Direction) { s.Playing.Turn(way, time.Now()) }
	return slices.Concat(
		screen.Steering(key.FirstWays, "steer", turn),
		[]screen.Row{s.pauseRow(pauseHint(&s.Playing.Clock), "pause, or go on")},
		s.againRows("restart", ""),
		[]screen.Row{
			{
				Action: key.Wheel, Hint: "autopilot",
				Help: "let the autopilot take over; the game then sets no score", Do: s.handOver,
			},
			{Action: key.Rewind, Help: "when paused or crashed, go back three seconds; likewise no score", Do: s.rewind},
		},
	)
}

func (s *Play) endingRows() []screen.Row {
	replay := s.replayRow(screen.HintIf(s.round.IsWhole(), "replay"))
	share := shareRow(s.host, s.round, s.Playing.Clock.Speed)
	if s.round.Plan.IsPuzzle() {
		again := screen.Row{Action: key.Restart, Also: key.Retry, Hint: "again", Help: "start again", Do: func() { s.restart(true) }}
		return []screen.Row{onwardRow(s.host, s.round), again, replay, share}
	}
	rewindHint := screen.HintIf(s.Playing.CanRewind() && !s.round.IsWon(), "rewind")
	return slices.Concat(
		[]screen.Row{onwardRow(s.host, s.round)},
		s.againRows(againHints(s.round, true)),
		[]screen.Row{
			{Action: key.Rewind, Hint: rewindHint, Help: "go back three seconds, and play on for no score", Do: s.rewind},
			replay,
			share,
		},
	)
}

func (s *Play) pauseRow(hint, help string) screen.Row {
	row := screen.Row{Action: key.Pause, Hint: hint, Help: help, Do: func() { s.Playing.TogglePause(time.Now()) }}
	if !s.Playing.Clock.Running() {
		row.Also = key.Choose
	}
	return row
}

func (s *Play) againRows(newHint, sameHint string) []screen.Row {
	return []screen.Row{
		{Action: key.Restart, Hint: newHint, Help: "start again", Do: func() { s.restart(false) }},
		{Action: key.Retry, Hint: sameHint, Help: "start again, with the same apples", Do: func() { s.restart(true) }},
	}
}

func (s *Play) replayRow(hint string) screen.Row {
	watch := func() { openReplay(s.host, s.round, s.Playing.Clock.Speed) }
	return screen.Row{Action: key.Replay, Hint: hint, Help: "watch a replay", Do: watch}
}

// onwardRow is for a round that has ended and been kept.
func onwardRow(h *screen.Host, r *play.Round) screen.Row {
	next, hasNext := r.NextLevel()
	if !hasNext {
		return screen.Row{Action: key.Choose, Help: "play again", Do: func() { restart(h, r, false) }}
	}
	goOn := func() {
		h.Pop()
		h.Refuse(h.Start(next))
	}
	hint := "next level"
	if next.IsPuzzle() {
		hint = "next puzzle"
	}
	return screen.Row{Action: key.Choose, Hint: hint, Help: "play the " + hint, Do: goOn}
}

// againHints are those for starting again with new apples and with the same, which are shown only at the end.
func againHints(r *play.Round, isAtEnd bool) (newApples, sameApples string) {
	switch {
	case !isAtEnd:
		return "", ""
	case r.Plan.Seed != nil:
		return "again", ""
	}
	return "new game", "same apples"
}

func backHint(r *play.Round) string {
	if r.Plan.IsTrial {
		return "editor"
	}
	return "menu"
}

func (s *Play) restart(sameApples bool) {
	s.round.Keeper.KeepMoves()
	restart(s.host, s.round, sameApples)
}

func (s *Play) rewind() {
	if !s.Playing.CanRewind() {
		return
	}
	s.offerHelp(willNotCount, "Rewind", func() error {
		s.Playing.Rewind()
		s.pane.follow(time.Now())
		return nil
	})
}

func (s *Play) handOver() {
	if s.round.IsSeeking() {
		return
	}
	s.offerHelp(willNotCount, "Hand over to the autopilot", func() error {
		s.host.Swap(newWatch(s.host, s.Playing.HandOver(time.Now())))
		return nil
	})
}

const willNotCount = "With help, this try will not count"

// offerHelp first asks, if taking it would forfeit what the round could earn.
func (s *Play) offerHelp(warning, label string, take func() error) {
	if !s.round.Judge.HelpForfeits() {
		s.host.Refuse(take())
		return
	}
	alone, helped := screen.Choice{Label: "Go on alone", Do: screen.Nothing}, screen.Choice{Label: label, Do: take}
	s.host.Refuse(s.host.Offer(warning, alone, helped))
}
