package cli

import (
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/term"

	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/levels"
)

// An optional is a flag's value, which is nil until the flag is given.
type optional[T any] struct {
	value *T
	typed string
	kind  string
	parse func(string) (T, error)
	show  func(T) string // nil leaves it as it was typed
}

func (o *optional[T]) Set(text string) error {
	value, err := o.parse(text)
	o.value, o.typed = &value, text
	if o.show != nil {
		o.typed = o.show(value)
	}
	return err
}

func (o *optional[T]) String() string { return o.typed }

func (o *optional[T]) Type() string { return o.kind }

// or returns the value, or what stands for it if the flag was not given.
func (o *optional[T]) or(usual T) T {
	if o == nil || o.value == nil {
		return usual
	}
	return *o.value
}

type size struct{ rows, cols int }

func (s size) String() string { return fmt.Sprintf("%dx%d", s.rows, s.cols) }

// check refuses a size that is too large for some purpose.
func (s size) check(limit int, purpose string) error {
	if max(s.rows, s.cols) > limit {
		return fmt.Errorf("%v is too large %s; the limit is %d a side", s, purpose, limit)
	}
	return nil
}

func sizeValue() optional[size] {
	return optional[size]{kind: "ROWSxCOLS", show: size.String, parse: func(text string) (s size, err error) {
		if !strings.EqualFold(text, store.FitSize) {
			s.rows, s.cols, err = levels.ParseSize(text)
			return s, err
		}
		if !term.IsTerminal(int(os.Stdout.Fd())) {
			return s, errors.New("there is no window to fit; give ROWSxCOLS")
		}
		s.rows, s.cols = fitWindow()
		return s, nil
	}}
}

func seedValue() optional[uint64] {
	return optional[uint64]{kind: "N", parse: func(text string) (uint64, error) {
		seed, err := strconv.ParseUint(text, 10, 64)
		if err != nil {
			return 0, fmt.Errorf("expected a whole number from 0 to %d", uint64(math.MaxUint64))
		}
		return seed, nil
	}}
}

func numberValue(least, most int) optional[int] {
	parse := func(text string) (int, error) { return readable.ParseNumber(text, least, most) }
	return optional[int]{kind: "N", parse: parse}
}

func speedValue() optional[int] {
	return optional[int]{kind: "N", parse: func(text string) (int, error) {
		if text == "max" {
			return timeline.FlatOut, nil
		}
		return readable.ParseNumber(text, 1, levels.MaxSpeed)
	}}
}

func durationValue() optional[time.Duration] {
	return optional[time.Duration]{kind: "TIME", parse: func(text string) (time.Duration, error) {
		d, err := time.ParseDuration(text)
		if err != nil || d < 2*time.Second || d > time.Hour {
			return 0, errors.New("expected a time from 2s to 1h, such as 20s or 1m30s")
		}
		return d, nil
	}}
}

// addSwitch adds a flag that can be on, off or not given.
func addSwitch(cmd *cobra.Command, value *optional[bool], name, usage string) {
	*value = optional[bool]{kind: "bool", parse: strconv.ParseBool}
	cmd.Flags().VarPF(value, name, "", usage).NoOptDefVal = "true"
}

// A repeated is a flag that may be given several times. It shows as the last.
type repeated struct {
	kind, typed string
	add         func(string) error
}

func (r *repeated) Set(text string) error {
	r.typed = text
	return r.add(text)
}

func (r *repeated) String() string { return r.typed }
func (r *repeated) Type() string   { return r.kind }

// A choiceSet is the names of a table's rows, as a flag takes them.
type choiceSet[Name ~string] struct{ names, completions []string }

func newChoiceSet[Row any, Name ~string](table []Row, describe func(Row) (Name, string)) (set choiceSet[Name]) {
	for _, row := range table {
		name, about := describe(row)
		set.names = append(set.names, string(name))
		set.completions = append(set.completions, strings.TrimSpace(string(name)+"\t"+about))
	}
	return set
}

func (s choiceSet[Name]) list() string { return readable.List(s.names, "or") }

func (s choiceSet[Name]) parse(text string) (Name, error) {
	text = strings.ToLower(text)
	if !slices.Contains(s.names, text) {
		return "", errors.New("expected " + s.list())
	}
	return Name(text), nil
}

func (s choiceSet[Name]) complete(cmd *cobra.Command, flag string) {
	offer := cobra.FixedCompletions(s.completions, cobra.ShellCompDirectiveNoFileComp)
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, offer))
}

// addChoiceFlag adds a flag that takes the name of a row of a table, with help and completion.
func addChoiceFlag[Row any, Name ~string](
	cmd *cobra.Command, flag, usage string, table []Row, describe func(Row) (Name, string),
) *optional[Name] {
	set := newChoiceSet(table, describe)
	value := &optional[Name]{kind: "NAME", parse: set.parse}
	cmd.Flags().Var(value, flag, usage+": "+set.list())
	set.complete(cmd, flag)
	return value
}
