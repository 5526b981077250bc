package cli

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/levels"
)

// An optional is a flag's value, which is nil until the flag is given.
type optional[T any] struct {
	value *T
	kind  string
	parse func(string) (T, error)
}

func (o *optional[T]) Set(text string) error {
	value, err := o.parse(text)
	o.value = &value
	return err
}

func (o *optional[T]) String() string { return "" }

func (o *optional[T]) Type() string { return o.kind }

// or returns the value, or what stands for it if the flag was not given.
func (o *optional[T]) or(usual T) T {
	if o.value == nil {
		return usual
	}
	return *o.value
}

type size struct{ rows, cols int }

func sizeValue() optional[size] {
	return optional[size]{kind: "ROWSxCOLS", parse: func(text string) (s size, err error) {
		s.rows, s.cols, err = levels.ParseSize(text)
		return s, err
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
	return optional[int]{kind: "N", parse: func(text string) (int, error) {
		n, err := strconv.Atoi(text)
		if err != nil || n < least || n > most {
			return 0, fmt.Errorf("expected a whole number from %d to %d", least, most)
		}
		return n, nil
	}}
}

func speedValue() optional[int] {
	return optional[int]{kind: "N", parse: func(text string) (int, error) {
		if text == "max" {
			return timeline.FlatOut, nil
		}
		return numberValue(1, levels.MaxSpeed).parse(text)
	}}
}

func switchValue() optional[bool] {
	return optional[bool]{kind: "bool", parse: strconv.ParseBool}
}

// addChoiceFlag adds a flag that takes the name of a row of a table, with help and completion.
func addChoiceFlag[Row any, Name ~string](cmd *cobra.Command, flag, usage string, table []Row, describe func(Row) (Name, string)) *optional[Name] {
	var names, completions []string
	for _, row := range table {
		name, about := describe(row)
		names, completions = append(names, string(name)), append(completions, strings.TrimSpace(string(name)+"\t"+about))
	}
	list := strings.Join(names[:len(names)-1], ", ") + " or " + names[len(names)-1]
	value := &optional[Name]{kind: "NAME", parse: func(text string) (Name, error) {
		text = strings.ToLower(text)
		if !slices.Contains(names, text) {
			return "", errors.New("expected " + list)
		}
		return Name(text), nil
	}}
	cmd.Flags().Var(value, flag, usage+": "+list)
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(completions, cobra.ShellCompDirectiveNoFileComp)))
	return value
}
