package levels

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/snake/snake/game"
)

// MaxMoves is the most moves that a recording may have. A pilot that fills the
// largest board turns too often to be recorded long before that.
const MaxMoves = min(10_000_000_000, math.MaxInt)

// A Recording is a whole game. It holds its level, so it replays the same
// whatever becomes of the level's file.
type Recording struct {
	Level   game.Level
	Seed    uint64
	Turns   []game.Turn // for [game.Follow], in rising order
	Seconds int         // how many moves were made; later turns are not written
	Speed   int         // in moves a second, or 0 if unknown
	Mode    string      // how it was scored, such as "arcade"; empty for the classic game
}

// MarshalText returns the recording as a file that [Read] accepts.
func (r Recording) MarshalText() ([]byte, error) {
	g, err := game.New(r.Level, r.Seed)
	if err != nil {
		return nil, err
	}
	if r.Seconds == 0 && len(r.Turns) > 0 {
		return nil, errors.New("the recording has turns, but its Seconds is 0; set that to the number of moves")
	}
	if r.Seconds > MaxMoves {
		return nil, fmt.Errorf("the game is longer than the limit of %d moves", MaxMoves)
	}
	level, version := r.Level, 1
	if len(level.Bare) > 0 || level.Length > 1 || level.Rules.Dealt || level.Rules.RisingWalls || r.Mode != "" {
		version = 2
	}
	text := fmt.Appendf(nil, "snake recording %d\n", version)
	setting := func(present bool, key, value string) {
		if present {
			text = fmt.Appendf(text, "%s: %s\n", key, value)
		}
	}
	setting(level.Name != "", "name", oneLine(level.Name))
	setting(true, "seed", strconv.FormatUint(r.Seed, 10))
	setting(true, "size", fmt.Sprintf("%dx%d", level.Rows, level.Cols))
	setting(level.Goal > 1, "goal", strconv.Itoa(level.Goal))
	setting(r.Speed > 0, "speed", strconv.Itoa(min(r.Speed, MaxSpeed)))
	setting(level.Rules.Apples > 0, "apples", strconv.Itoa(min(level.Rules.Apples, game.MaxSide*game.MaxSide)))
	setting(level.Rules.Wrap, "wrap", "yes")
	setting(level.Rules.TailChase, "tail-chase", "yes")
	setting(level.Judged, "judged", "yes")
	setting(r.Mode != "", "mode", oneLine(r.Mode))
	setting(level.Length > 1, "length", strconv.Itoa(level.Length))
	setting(level.Rules.Dealt, "dealt", "yes")
	setting(level.Rules.RisingWalls, "rising-walls", "yes")
	setting(g.IsBare(g.Head()), "bare-start", "yes")
	if len(level.Walls)+len(level.Apples)+len(level.Bare) > 0 || level.Start != (game.Cell{}) || level.Heading != game.Right {
		text = append(append(text, "map:\n"...), drawMap(level)...)
	}
	text, err = r.appendMoves(append(text, "moves:\n"...))
	if len(text) > maxFileSize {
		return nil, fmt.Errorf("the recording would be larger than the limit of %d MiB", maxFileSize>>20)
	}
	return text, err
}

// UnmarshalText reads what [Recording.MarshalText] writes.
func (r *Recording) UnmarshalText(text []byte) error {
	entries, err := Read("recording", bytes.NewReader(text))
	if err != nil {
		return err
	}
	if entries[0].Recording == nil {
		return &Error{File: "recording", Line: 1, Cause: `expected "snake recording 1" first`}
	}
	*r = *entries[0].Recording
	return nil
}

func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsControl(r) || unicode.IsSpace(r) }), " ")
}

// appendMoves writes each straight run as a letter and a count.
func (r Recording) appendMoves(text []byte) ([]byte, error) {
	const runsInLine = 20
	heading, since, runs := r.Level.Heading, 0, 0
	run := func(until int) {
		if until = min(until, r.Seconds); until > since {
			text = strconv.AppendInt(append(text, directionLetters[heading%4]), int64(until-since), 10)
			if runs++; runs%runsInLine == 0 || until == r.Seconds {
				text = append(text, '\n')
			} else {
				text = append(text, ' ')
			}
			since = until
		}
	}
	for _, turn := range r.Turns {
		if turn.After < since {
			return nil, errors.New("the turns are not in rising order")
		}
		run(turn.After)
		heading = turn.Heading
	}
	run(r.Seconds)
	return append(text, "end\n"...), nil
}

func (r *Recording) addMoves(line string) error {
	for run := range strings.FieldsSeq(line) {
		heading := strings.IndexByte(directionLetters, run[0]&^('a'-'A'))
		count, err := strconv.Atoi(run[1:])
		if heading < 0 || errors.Is(err, strconv.ErrSyntax) || count < 1 {
			return fmt.Errorf("found %s; expected U, D, L or R and a count of moves, such as R12", quote(run))
		}
		if count > MaxMoves-r.Seconds {
			return fmt.Errorf("%s makes the game longer than the limit of %d moves", quote(run), MaxMoves)
		}
		r.Turns = append(r.Turns, game.Turn{After: r.Seconds, Heading: game.Direction(heading)})
		r.Seconds += count
	}
	return nil
}

// dropFirstHeading removes the first run's turn if the snake starts out that way.
func (r *Recording) dropFirstHeading() {
	if len(r.Turns) > 0 && r.Turns[0].Heading == r.Level.Heading {
		r.Turns = r.Turns[1:]
	}
}
