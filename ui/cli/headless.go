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
	"github.com/snake/snake/internal/pilots"
	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/session"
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
}

// run plays a session to its end, by the seat's pilot or with none by its recording.
func (f *headlessFlags) run(out *bufio.Writer, s *session.Session, seat pilots.Seat, m autopilot.Measures, record *play.RecordFile) error {
	advance := func(seconds int) bool { return s.Play(seat.Pilot, seconds) }
	if seat.Pilot == nil {
		advance = s.Replay
	} else if record == nil {
		s.Forget()
	}
	// A pilot that finds a cycle only along the way promised nothing at the start.
	guaranteed := seat.Pilot != nil && seat.Pilot.Guaranteed()
	var err error
	if f.trace {
		err = trace(out, s.Board(), advance)
	}
	for more := !f.trace; more; {
		more = advance(1 << 30)
	}
	if err = cmp.Or(pilots.End(seat.Pilot, s.Seed()), err); err == nil && !f.trace {
		err = f.print(out, s, seat, m, guaranteed)
	}
	if record == nil {
		return err
	}
	recording, fault := s.Recording() // which shows how a pilot came to fail, too
	if fault != nil {
		return fmt.Errorf("could not record: %w", fault)
	}
	return errors.Join(err, record.Write(recording, s.Board().Outcome() != game.Playing))
}

// trace prints the head at second 0, and after every move that it survives.
func trace(out *bufio.Writer, b *game.Board, advance func(seconds int) bool) error {
	for printed, more := -1, true; ; more = advance(1) {
		if b.Second() > printed && !b.Outcome().Dead() {
			printed = b.Second()
			line := out.AvailableBuffer()
			for _, n := range [...]int{b.Second(), b.Head().Row, b.Head().Col, b.Length()} {
				line = append(strconv.AppendInt(line, int64(n), 10), ' ')
			}
			line[len(line)-1] = '\n'
			if _, err := out.Write(line); err != nil {
				return err
			}
		}
		if !more {
			return nil
		}
	}
}

func (f *headlessFlags) print(out *bufio.Writer, s *session.Session, seat pilots.Seat, m autopilot.Measures, guaranteed bool) error {
	b, level := s.Board(), s.Level()
	result := summary{
		Outcome: b.Outcome().String(), Length: b.Length(), Moves: b.Second(), Goal: b.Goal(),
		Level: level.Name, Rows: level.Rows, Cols: level.Cols, Seed: s.Seed(), Pilot: seat.Name,
		Floor: m.Floor, Cycle: m.Length, Bound: m.Bound,
	}
	story := session.Ending(b, m)
	switch {
	case b.Outcome() != game.Playing:
	case seat.Pilot != nil:
		result.Outcome, story = "stopped", []string{seat.GaveUp(b)}
	default:
		result.Outcome, story = "unfinished", []string{session.Unfinished}
	}
	if seat.Pilot != nil {
		result.Guaranteed = &guaranteed
	}
	if f.json {
		return printJSON(out, result)
	}
	fmt.Fprintf(out, "outcome  %s\nlength   %d\nmoves    %d\n", result.Outcome, result.Length, result.Moves)
	if !level.Judged {
		fmt.Fprintf(out, "seed     %d\n", result.Seed)
	}
	if seat.Pilot != nil {
		fmt.Fprintf(out, "pilot    %s, %s\n", seat.Name, pilots.Promise(guaranteed))
	}
	fmt.Fprintln(out)
	for _, sentence := range story {
		fmt.Fprintln(out, plain.Text(sentence))
	}
	return nil
}
