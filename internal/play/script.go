package play

import (
	"fmt"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/levels"
)

// isScriptByHand holds for a judge script that is played under the judge's own rules.
// With a mode or other rules, its board is a level like any other.
func (s Setup) isScriptByHand() bool {
	script, level := s.Entry.Script, s.Entry.Level
	if script == nil || s.Activity != Play {
		return false
	}
	return s.mode().Name == store.Classic && level.Rules == game.Rules{} && level.Rows == script.Size
}

// IsScript reports whether the round is a judge script's, which is neither scored nor saved.
func (r *Round) IsScript() bool { return r.Plan.Entry.Script != nil && r.Level().Judged }

// CanScriptTurn reports whether a script could steer so: it makes only quarter turns, and none before the first move.
func (p *Playing) CanScriptTurn(d game.Direction) bool {
	last := p.seats[0].keys.last(p.Round.Board())
	return d == last || d != last.Opposite() && p.Round.Second() > 0
}

// StepTo makes one move in a direction, whatever comes of it.
func (p *Playing) StepTo(d game.Direction) {
	p.Pause()
	if !p.Round.IsOver() && !p.Round.IsSeeking() {
		p.seats[0].keys.turn(p.Round.Board(), d)
		p.move()
	}
}

// StepBack takes back one move.
func (p *Playing) StepBack() {
	p.Round.Keeper.KeepMoves()
	p.Pause()
	p.Round.Seek(p.Round.Second() - 1)
}

// AsScript returns the text of a judge script with the round's turns so far, and its answer below it.
// The judge's snake goes straight on after the last turn, so even an unfinished game has one.
func (r *Round) AsScript() (text string, answer int, err error) {
	recording, err := r.Recording()
	if err != nil {
		return "", 0, err
	}
	script := *r.Plan.Entry.Script
	script.Turns = nil
	heading := game.Right
	for _, turn := range recording.Turns {
		if turn.After < r.Second() {
			isRight := turn.Heading == heading.TurnRight()
			script.Turns = append(script.Turns, levels.ScriptTurn{After: turn.After, Right: isRight})
			heading = turn.Heading
		}
	}
	run, err := timeline.RecordingIn(levels.Entry{Script: &script})
	if len(script.Turns) == 0 {
		// The problem asks for at least one turn, and one after the end changes nothing.
		script.Turns = []levels.ScriptTurn{{After: run.Seconds, Right: true}}
	}
	return fmt.Sprintf("%s\nanswer: %d\n", script, run.Seconds), run.Seconds, err
}
