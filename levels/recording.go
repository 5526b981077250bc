package levels

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/snake/snake/game"
)

// maxMoves is the most moves that a recording may have. A pilot that fills the
// largest board turns too often to be recorded long before that.
const maxMoves = min(10_000_000_000, math.MaxInt)

// A Recording is a whole game. It holds its level, so it replays the same
// whatever becomes of the level's file.
type Recording struct {
	Level   game.Level
	Seed    uint64
	Turns   []game.Turn // for [game.Follow], in rising order
	Seconds int         // how many moves were made; later turns are not written
	Speed   int         // in moves a second, or 0 if unknown
	Mode    string      // how it was scored, such as "arcade"; empty for the classic game

	RivalTurns []game.Turn // of the second snake, if Mode is "duel"
}

const duelMode = "duel"

// MarshalText returns the recording as a file that [Read] accepts.
func (r Recording) MarshalText() ([]byte, error) {
	bySecond := func(a, b game.Turn) int { return a.After - b.After }
	switch _, err := game.New(r.Level, r.Seed); {
	case err != nil:
		return nil, err
	case r.Seconds == 0 && len(r.Turns) > 0:
		return nil, errors.New("the recording has turns, but its Seconds is 0; set that to the number of moves")
	case r.Seconds > maxMoves:
		return nil, fmt.Errorf("the game is longer than the limit of %d moves", maxMoves)
	case !slices.IsSortedFunc(r.Turns, bySecond), !slices.IsSortedFunc(r.RivalTurns, bySecond):
		return nil, errors.New("the turns are not in rising order")
	}
	level, settings := r.Level, settingLines(Entry{Level: r.Level, Speed: r.Speed, Recording: &r})
	text := textOf(slices.Insert(settings, 0, fmt.Sprint("snake recording ", Version)))
	if len(level.Walls)+len(level.Things)+len(level.Bare) > len(level.Things.Portals()) || level.Start != (game.Cell{}) || level.Heading != game.Right {
		text = append(text, drawMap(level)...)
	}
	text = r.appendRuns(append(text, "moves:\n"...), level.Heading, r.Turns)
	if r.Mode == duelMode {
		text = r.appendRuns(append(text, "rival-moves:\n"...), level.RivalHeading, r.RivalTurns)
	}
	text = append(text, "end\n"...)
	if len(text) > maxFileSize {
		return nil, fmt.Errorf("the recording would be larger than the limit of %d MiB", maxFileSize>>20)
	}
	return text, nil
}

// UnmarshalText reads what [Recording.MarshalText] writes.
func (r *Recording) UnmarshalText(text []byte) error {
	entries, err := Read("recording", bytes.NewReader(text))
	if err != nil {
		return err
	}
	if entries[0].Recording == nil {
		return &Error{File: "recording", Line: 1, Cause: "this is a " + string(entries[0].Format) + ", with no moves to replay"}
	}
	*r = *entries[0].Recording
	return nil
}

// appendRuns writes each straight run as a letter and a count.
func (r Recording) appendRuns(text []byte, heading game.Direction, turns []game.Turn) []byte {
	const runsInLine = 20
	since, runs := 0, 0
	for _, turn := range append(slices.Clip(turns), game.Turn{After: r.Seconds}) {
		if until := min(turn.After, r.Seconds); until > since {
			text = strconv.AppendInt(append(text, game.DirectionLetters[heading%4]), int64(until-since), 10)
			text, since, runs = append(text, ' '), until, runs+1
			if runs%runsInLine == 0 || until == r.Seconds {
				text[len(text)-1] = '\n'
			}
		}
		heading = turn.Heading
	}
	return text
}
