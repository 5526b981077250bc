package levels

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels/internal/prose"
	"github.com/snake/snake/levels/internal/script"
)

// scripts returns every case of a file, and of source code only those in its comments and strings.
func (s source) scripts() ([]part, error) {
	blocks, hasCode := prose.Split(s.name, s.text)
	parts, err := s.casesIn(blocks, true)
	switch {
	case len(parts) > 0:
		return parts, nil
	case prose.IsSource(s.name) && !slices.ContainsFunc(blocks, script.HasCase):
		scrap, _ := errors.AsType[*Error](err) // of a case, to which the message can point
		return nil, s.errorf(cmp.Or(scrap, &Error{Line: 1}).Line, "there is no whole case in this source file's comments or strings, "+
			`and no map in its arrays; a case is N, K, K apples, L and L turns. To test a solution, use "snake stress"`)
	case err != nil:
		return nil, err
	}
	// With no turn in sight, only plain data has a fault worth telling.
	parts, err = s.casesIn([]prose.Block{{Line: 1, Text: s.text}}, false)
	isData := !hasCode && !s.isMostlyWords() || turnLine.MatchString(s.sample())
	if len(parts) > 0 || err != nil && isData {
		return parts, err
	}
	return nil, s.errorf(1, "there is no script or level here; a map is at least 3 rows of marks such as . and #, "+
		"with no words beside them, and a script is N, K, K apples, L and L turns (in source code, inside a comment or a string)")
}

func (s source) casesIn(blocks []prose.Block, loose bool) (parts []part, err error) {
	for _, block := range blocks {
		cases, fault := script.Read(block, loose, maxCases-len(parts))
		if fault != nil {
			return nil, s.errorf(fault.Line, "%s", fault.Cause)
		}
		for _, c := range cases {
			parts = append(parts, part{line: c.Line, read: func() (Entry, error) { return s.entryOf(c), nil }})
		}
	}
	return parts, nil
}

func (s source) entryOf(c script.Case) Entry {
	e := Entry{Format: formatScript, Script: &Script{Size: c.Size, Apples: c.Apples}}
	e.Level = game.Level{Rows: c.Size, Cols: c.Size, Things: game.Lay(game.Apple, c.Apples...)}
	e.Script.Turns = slices.Grow(e.Script.Turns, len(c.Turns))
	for _, turn := range c.Turns {
		e.Script.Turns = append(e.Script.Turns, ScriptTurn(turn))
	}
	for _, answer := range c.Answers {
		e.Answers = append(e.Answers, Answer(answer))
	}
	for _, warning := range c.Warnings {
		e.Warnings = append(e.Warnings, s.errorf(warning.Line, "%s", warning.Cause))
	}
	return e
}

var (
	wordLine = regexp.MustCompile(`(?m)^[^\d\n]*\pL`)
	dataLine = regexp.MustCompile(`(?m)^[ \t#/]*\d`)
)

func (s source) isMostlyWords() bool {
	return len(wordLine.FindAllString(s.sample(), -1)) > len(dataLine.FindAllString(s.sample(), -1))
}

// hasScript reports whether a text is sound cases, in whatever form, and opens with one that has a turn.
func (s source) hasScript() bool {
	if !strings.ContainsAny(s.text, "0123456789") || !strings.ContainsAny(s.text, "LDRldr") {
		return false // which spares a large map the search
	}
	parts, _ := s.scripts()
	if len(parts) == 0 {
		return false
	}
	first, _ := parts[0].read()
	return len(first.Script.Turns) > 0
}
