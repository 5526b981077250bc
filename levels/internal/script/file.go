// Package script reads the cases of the judge problem, as people paste them.
package script

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/levels/internal/prose"
)

// A Case is one input of the problem, with what its file says of it.
type Case struct {
	Line, Size int
	Apples     []game.Cell
	Turns      []Turn
	Answers    []Answer
	Warnings   []*Fault
}

// A Turn is a line "X C".
type Turn struct {
	After int
	Right bool
}

// An Answer is a number that is stated as a case's answer.
type Answer struct{ Value, Line int }

// A Fault is something wrong on a line.
type Fault struct {
	Line  int
	Cause string
}

func faultf(line int, format string, args ...any) *Fault {
	return &Fault{line, fmt.Sprintf(format, args...)}
}

// Read returns the cases of a block, but stops once there are more than most.
// In a loose block numbers may be about other things, so only a turn must belong to a case.
func Read(block prose.Block, loose bool, most int) (cases []Case, fault *Fault) {
	var count []line
	var stated []claims // by gap
	for at := (cursor{below: block.Text, line: line{number: block.Line - 1}}); len(cases) <= most; {
		between, next, fault := nextCase(at, loose, block.InCode)
		if fault != nil {
			return nil, cmp.Or(turnsBackward(block), fault)
		}
		if len(cases) == 0 {
			count, between.lines = between.bareLike(next), slices.DeleteFunc(between.lines, line.isBare)
		}
		if next == nil {
			assignAnswers(cases, append(stated, between.claims(at.line, 0)))
			break
		}
		if next.left() == 0 && findCase(next.line.remark) != "" {
			return nil, faultf(next.last, "there is another case in the remark after this one; start each on a line of its own")
		}
		stated = append(stated, between.claims(at.line, len(cases)+1))
		cases, at = append(cases, next.Case), next.cursor
	}
	switch {
	case len(count) == 0 || loose || count[0].value() == len(cases):
		return cases, nil
	case len(cases) == 0:
		return nil, faultf(count[0].number, "the file ends here; expected K, the number of apples")
	}
	return nil, faultf(count[0].number, "there is a number too many before the apples; expected only N and K, or before them the number of cases, which is %d", len(cases))
}

var letterFirst = regexp.MustCompile(`(?m)^[ \t]*([UDR] +\d+|L +\d+\s+[UDLR] +\d+)[ \t]*$`)

// turnsBackward finds the sign of another problem about a snake.
func turnsBackward(block prose.Block) *Fault {
	at := letterFirst.FindStringIndex(block.Text[:min(len(block.Text), 1<<16)])
	if at == nil {
		return nil
	}
	turn, _, _ := strings.Cut(strings.TrimSpace(block.Text[at[0]:at[1]]), "\n")
	return faultf(block.Line+strings.Count(block.Text[:at[0]], "\n"),
		`%s has its letter first, so the turns are not in 3190's order, which is the second and then L or D; is this a case of another problem?`, readable.Quote(turn))
}

// assignAnswers gives each case what is stated below it; or above it, in a
// file that has an answer above its first case and none below its last.
// As many answers as cases, all at the end, go to one each.
func assignAnswers(cases []Case, stated []claims) {
	last := stated[len(cases)].answers
	if len(cases) > 1 && len(last) == len(cases) && !slices.ContainsFunc(stated[:len(cases)], func(c claims) bool { return c.answers != nil }) {
		for i := range cases {
			cases[i].Answers = last[i : i+1]
		}
		return
	}
	opens := stated[0].weight == certain
	if opens && stated[len(cases)].weight < certain {
		stated, opens = append([]claims{{}}, stated...), false
	}
	for i := range cases {
		cases[i].Answers = stated[i+1].answers
		if i == 0 && opens {
			cases[0].Answers = slices.Concat(stated[0].answers, cases[0].Answers)
		}
	}
}
