package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/endings"
	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/internal/watch/pilots"
	"github.com/snake/snake/internal/watch/postmortem"
	"github.com/snake/snake/levels"
)

// headlessFlags run a game with no terminal.
type headlessFlags struct {
	headless, json, trace bool
}

func (f *headlessFlags) add(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.headless, "headless", false, "run with no terminal, and print the outcome, length and moves")
	cmd.Flags().BoolVar(&f.json, "json", false, "run headless, and print one JSON object")
	cmd.Flags().BoolVar(&f.trace, "trace", false, `run headless, and print only "second row col length" for each move`)
	cmd.MarkFlagsMutuallyExclusive("json", "trace")
}

func (f *headlessFlags) on() bool { return f.headless || f.json || f.trace }

// A summary is the result of a headless game.
type summary struct {
	Outcome     string      `json:"outcome"` // won, wall, body, tail, stopped or unfinished
	Length      int         `json:"length"`
	Moves       int         `json:"moves"`
	Goal        int         `json:"goal"`
	Level       string      `json:"level"`
	Rows        int         `json:"rows"`
	Cols        int         `json:"cols"`
	Seed        uint64      `json:"seed"`
	Pilot       pilots.Name `json:"pilot,omitempty"`
	Guaranteed  *bool       `json:"guaranteed,omitempty"`
	RivalLength int         `json:"rival_length,omitempty"`
	// These are given for a level with walls.
	Floor int `json:"floor,omitempty"`
	Cycle int `json:"cycle,omitempty"`
	Bound int `json:"bound,omitempty"`

	PostMortem *endings.PostMortem `json:"post_mortem,omitempty"` // of a pilot's loss
}

// A headlessRun is a game with no screen.
type headlessRun struct {
	*timeline.Playhead
	seat     pilots.Seat // with no pilot, the tape is replayed
	measures autopilot.Measures
	record   *play.RecordFile

	// These are for a pilot's post-mortem.
	level  survey.Level
	goesOn func() bool // nil where none is wanted
}

func newHeadlessRun(opening levels.Recording, record *play.RecordFile) (headlessRun, error) {
	playhead, err := timeline.Open(opening, nil)
	return headlessRun{Playhead: playhead, record: record}, err
}

// advance reports whether there are more moves to come.
func (r headlessRun) advance(moves int) bool {
	switch {
	case r.seat.Pilot == nil:
		r.Advance(moves)
		return !r.IsAtEnd()
	case r.record == nil && r.goesOn == nil:
		return r.Run(timeline.Pilots{r.seat.Pilot}, moves) // which is faster, and takes no memory
	}
	return r.Write(timeline.Pilots{r.seat.Pilot}, moves)
}

// play takes a run to its end, and prints what the flags ask for.
func (f *headlessFlags) play(out *bufio.Writer, r headlessRun) error {
	// A pilot that finds a cycle only along the way promised nothing at the start.
	guaranteed := r.seat.Pilot != nil && r.seat.Pilot.Guaranteed()
	if guaranteed || f.trace {
		r.goesOn = nil
	}
	var err error
	if f.trace {
		err = r.trace(out)
	}
	for more := !f.trace; more; {
		more = r.advance(1 << 20)
	}
	err = cmp.Or(pilots.End(r.seat.Pilot), err)
	if err == nil && !f.trace {
		err = f.print(out, r, guaranteed)
	}
	if r.record == nil {
		return err
	}
	recording, fault := r.Recording() // which shows how a pilot came to fail, too
	if fault != nil {
		return fmt.Errorf("could not record: %w", fault)
	}
	return errors.Join(err, r.record.Write(recording, r.IsOver()))
}

// trace prints the heads at second 0, and after every move that all survive.
func (r headlessRun) trace(out *bufio.Writer) error {
	printed := -1
	for more := true; ; more = r.advance(1) {
		hasCrashed := r.Board().Outcome().Dead() || r.BoardOf(r.Seats()-1).Outcome().Dead()
		if r.Second() > printed && !hasCrashed {
			printed = r.Second()
			if _, err := out.Write(r.appendHeads(out.AvailableBuffer())); err != nil {
				return err
			}
		}
		if !more {
			return nil
		}
	}
}

func (r headlessRun) appendHeads(line []byte) []byte {
	line = strconv.AppendInt(line, int64(r.Second()), 10)
	for seat := range r.Seats() {
		b := r.BoardOf(seat)
		for _, n := range [...]int{b.Head().Row, b.Head().Col, b.Length()} {
			line = strconv.AppendInt(append(line, ' '), int64(n), 10)
		}
	}
	return append(line, '\n')
}

// sumUp returns the run's result, and its ending in words.
func (r headlessRun) sumUp() (summary, []string) {
	b, level := r.Board(), r.Level()
	result := summary{
		Outcome: b.Outcome().String(), Length: b.Length(), Moves: b.Second(), Goal: b.Goal(),
		Level: level.Name, Rows: level.Rows, Cols: level.Cols, Seed: r.Seed(), Pilot: r.seat.Name,
		Floor: r.measures.Floor, Cycle: r.measures.Length, Bound: r.measures.Bound,
	}
	if r.Seats() == 2 {
		result.Outcome = string(r.Result())
		result.RivalLength = b.Rival().Length()
	}
	switch {
	case r.IsOver() && r.Seats() == 2:
		return result, []string{endings.Duel(b, endings.SeatNames)}
	case r.IsOver():
		return result, endings.Solo(b, r.measures)
	case r.seat.Pilot != nil:
		result.Outcome = "stopped"
		return result, []string{r.seat.GaveUp(b)}
	}
	result.Outcome = "unfinished"
	return result, []string{endings.Unfinished}
}

// postMortem returns nil unless a pilot has lost a game that is short enough to look back over.
func (r headlessRun) postMortem() *endings.PostMortem {
	if r.goesOn == nil || r.Board().Outcome() == game.Won {
		return nil
	}
	recording, err := r.Recording()
	if err != nil {
		return nil
	}
	found, err := postmortem.Of(recording, r.level, r.goesOn)
	if err != nil || !r.goesOn() {
		return nil
	}
	return &found
}

func (f *headlessFlags) print(out *bufio.Writer, r headlessRun, guaranteed bool) error {
	result, ending := r.sumUp()
	if r.seat.Pilot != nil {
		result.Guaranteed = &guaranteed
	}
	result.PostMortem = r.postMortem()
	if result.PostMortem != nil {
		ending = append(ending, result.PostMortem.Sentences()...)
	}
	if f.json {
		return printJSON(out, result)
	}
	fmt.Fprintf(out, "outcome  %s\nlength   %d\n", result.Outcome, result.Length)
	if r.Seats() == 2 {
		fmt.Fprintf(out, "rival    %d\n", result.RivalLength)
	}
	fmt.Fprintf(out, "moves    %d\n", result.Moves)
	if !r.Level().Judged {
		fmt.Fprintf(out, "seed     %d\n", result.Seed)
	}
	if r.seat.Pilot != nil {
		fmt.Fprintf(out, "pilot    %s, %s\n", r.seat.Name, pilots.Promise(guaranteed))
	}
	fmt.Fprintln(out)
	for _, sentence := range ending {
		fmt.Fprintln(out, readable.Text(sentence))
	}
	return nil
}
