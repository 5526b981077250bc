package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/system/program"
	"github.com/snake/snake/internal/watch/bots"
	"github.com/snake/snake/internal/watch/pilots"
)

// The most and the least that can race.
const leastRacers, mostRacers = 2, 4

const programHelp = `your own pilot, such as "python3 bot.py"`

// pilotFlags choose who steers a game for one, or who races.
type pilotFlags struct {
	names    []pilots.Name
	programs []program.Command
	fills    bool
}

func (f *pilotFlags) add(cmd *cobra.Command) {
	names := newChoiceSet(pilots.Named, describePilot)
	addNames := func(text string) error {
		for word := range strings.SplitSeq(text, ",") {
			name, err := names.parse(strings.TrimSpace(word))
			if err != nil {
				return err
			}
			f.names = append(f.names, name)
		}
		return nil
	}
	addProgram := func(text string) error {
		command, err := program.Parse(text)
		f.programs = append(f.programs, command)
		return err
	}
	flags := cmd.Flags()
	flags.Var(&repeated{kind: "NAME", add: addNames}, "pilot", "who steers (default: cycle where it fits): "+names.list())
	names.complete(cmd, "pilot")
	flags.Var(&repeated{kind: "COMMAND", add: addProgram}, "program", programHelp)
	flags.BoolVar(&f.fills, "fill", true, "play on to the longest cycle; --fill=false stops at the level's own goal")
}

// named returns all that the flags name.
func (f *pilotFlags) named() (choices []pilots.Choice) {
	for _, name := range f.names {
		choices = append(choices, pilots.Choice{Name: name})
	}
	for i, command := range f.programs {
		seat := string(pilots.Program)
		if len(f.programs) > 1 {
			seat += fmt.Sprint(i + 1)
		}
		choices = append(choices, programIn(seat, command))
	}
	return choices
}

// programIn returns a program as a pilot, with what its seat is called in the log.
func programIn(seat string, command program.Command) pilots.Choice {
	return pilots.Choice{Name: pilots.Program, Command: command, Tap: bots.Tap{Seat: seat}}
}

func describePilot(k pilots.Kind) (pilots.Name, string) { return k.Name, k.About }

// aboutPilots is the end of a command's help. It is indented, so that a man page keeps its lines.
func aboutPilots() string {
	text := "\n\nThe pilots for --pilot:\n"
	for _, kind := range pilots.Named {
		text += fmt.Sprintf("\n    %-10s%s", kind.Name, kind.About)
	}
	return text
}

// only returns the one pilot of a game that is no race.
func (f *pilotFlags) only() (pilots.Choice, error) {
	named := f.named()
	switch {
	case len(named) == 0:
		return pilots.Choice{Name: pilots.Default}, nil
	case len(named) == 1:
		return named[0], nil
	case len(f.names) > 0 && len(f.programs) > 0:
		return pilots.Choice{}, usagef("--pilot and --program cannot be used together, but in autopilot --race")
	}
	return pilots.Choice{}, usagef("several pilots need autopilot --race")
}

// racers returns those of a race. If no pilot of ours is named, the usual two run beside a program.
func (f *pilotFlags) racers() ([]pilots.Choice, error) {
	racers := f.named()
	if len(f.names) == 0 && len(racers) < leastRacers {
		racers = append(pilots.Racers(), racers...)
	}
	if len(racers) < leastRacers || len(racers) > mostRacers {
		const wrongCount = "a race takes %d to %d pilots, such as --pilot greedy,cycle,planner"
		return nil, usagef(wrongCount, leastRacers, mostRacers)
	}
	return racers, nil
}
