package levels

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/levels/internal/grid"
)

var runPattern = regexp.MustCompile(`^[RDLU]\d+($|\s)`)

// takeMoves reads a recording from the line "moves:" down, and returns the lines above that.
func (r *levelReader) takeMoves(lines grid.Table) (grid.Table, error) {
	first, last := slices.IndexFunc(lines, isKey("moves")), r.lineAt(len(strings.TrimRight(r.text, " \t\n")))
	if first < 0 {
		return nil, r.errorf(last, `the recording is cut short; expected "moves:", the moves, and a line "end"`)
	}
	recording := r.Recording
	// A run has a space or a line's end behind it. Growing their list would take several times its memory.
	if runs := strings.Count(r.text, " ") + len(lines); len(lines)-first > 100 {
		recording.Turns = make([]game.Turn, 0, runs)
	}
	turns, seconds := &recording.Turns, &recording.Seconds
	for i, line := range lines[first:] {
		text, _ := cutRemark(strings.TrimSpace(line.Text))
		switch strings.ToLower(strings.TrimRight(text, ":= ")) {
		case "moves":
			turns, seconds = &recording.Turns, &recording.Seconds
		case "rival-moves":
			turns, seconds = &recording.RivalTurns, &r.rivalSeconds
		case "end":
			return lines[:first], r.checkBelowEnd(lines[first+i:])
		default:
			if err := addRuns(turns, seconds, text); err != nil {
				return nil, r.errorf(line.Number, "%v", err)
			}
		}
	}
	return nil, r.errorf(last, `the recording is cut short; expected a line "end" after the moves`)
}

// checkBelowEnd passes over chat.
func (r *levelReader) checkBelowEnd(lines grid.Table) error {
	for _, line := range lines {
		switch text := strings.TrimSpace(line.Text); {
		case runPattern.MatchString(text):
			return r.errorf(line.Number, `found %s after the line "end"`, readable.Quote(text))
		case mayBeSetting(text):
			r.warn(r.errorf(line.Number, `%s is below the line "end", and is passed over`, readable.Quote(text)))
		}
	}
	return nil
}

func addRuns(turns *[]game.Turn, seconds *int, line string) error {
	for run := range strings.FieldsSeq(line) {
		heading := strings.IndexByte(game.DirectionLetters, run[0]&^('a'-'A'))
		count, err := strconv.Atoi(run[1:])
		if heading < 0 || errors.Is(err, strconv.ErrSyntax) || count < 1 {
			return fmt.Errorf("found %s; expected U, D, L or R and a count of moves, such as R12", readable.Quote(run))
		}
		if count > maxMoves-*seconds {
			return fmt.Errorf("%s makes the game longer than the limit of %d moves", readable.Quote(run), maxMoves)
		}
		*turns = append(*turns, game.Turn{After: *seconds, Heading: game.Direction(heading)})
		*seconds += count
	}
	return nil
}

func (r *levelReader) finishRecording() error {
	recording := r.Recording
	recording.Level, recording.Speed = r.Level, r.Speed
	r.Level.Judged = false
	recording.Turns = withoutFirstHeading(recording.Turns, r.Level.Heading)
	recording.RivalTurns = withoutFirstHeading(recording.RivalTurns, r.Level.RivalHeading)
	switch {
	case r.lineOf["seed"] == 0:
		return r.errorf(1, `the recording has no line "seed:"`)
	case recording.Mode == duelMode && r.rivalSeconds != recording.Seconds:
		const uneven = "one snake has %d moves, and its rival %d; in a duel both make the same number"
		return r.errorf(r.lineOf["mode"], uneven, recording.Seconds, r.rivalSeconds)
	}
	return nil
}

// withoutFirstHeading drops the first run's turn if the snake starts out that way.
func withoutFirstHeading(turns []game.Turn, heading game.Direction) []game.Turn {
	if len(turns) > 0 && turns[0].Heading == heading {
		return turns[1:]
	}
	return turns
}
