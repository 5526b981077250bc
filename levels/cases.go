package levels

import (
	"errors"
	"regexp"
	"slices"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels/internal/prose"
	"github.com/snake/snake/levels/internal/script"
)

// scripts reads every case of a file, and of source code only what is in its comments and strings.
func (s source) scripts() ([]Entry, error) {
	blocks, hasCode := prose.Split(s.name, s.text)
	entries, err := s.cases(blocks, true)
	if len(entries) == 0 && prose.IsSource(s.name) && !slices.ContainsFunc(blocks, script.HasCase) {
		return nil, s.noWholeCase(err)
	}
	if err == nil && len(entries) == 0 && !prose.IsSource(s.name) {
		// With no turn in sight, only plain data has a fault worth telling.
		entries, err = s.cases([]prose.Block{{Line: 1, Text: s.text}}, false)
		if err != nil && (hasCode || s.isMostlyWords()) && !turnLine.MatchString(s.sample()) {
			err = nil
		}
	}
	if err == nil && len(entries) == 0 {
		err = s.errorf(1, "there is no script or level here; a script is N, K, K apples, L and L turns (in source code, inside a comment or a string), and a map is at least 3 rows of marks such as . and #, with no words beside them")
	}
	numberCases(entries)
	return entries, err
}

// noWholeCase points to the scrap of a case that gave a fault, if one did.
func (s source) noWholeCase(fault error) error {
	line := 1
	scrap, ok := errors.AsType[*Error](fault)
	if ok {
		line = scrap.Line
	}
	return s.errorf(line, "there is no whole case in this source file's comments or strings; "+
		`a case is N, K, K apples, L and L turns. To test a solution, use "snake stress"`)
}

func (s source) cases(blocks []prose.Block, loose bool) (entries []Entry, err error) {
	for _, block := range blocks {
		cases, fault := script.Read(block, loose, maxCases)
		if fault != nil {
			return nil, s.errorf(fault.Line, "%s", fault.Cause)
		}
		if room := maxCases - len(entries); len(cases) > room {
			return nil, s.tooManyCases(cases[room].Line)
		}
		entries = slices.Grow(entries, len(cases))
		for _, c := range cases {
			entries = append(entries, s.entryOf(c))
		}
	}
	return entries, nil
}

func (s source) entryOf(c script.Case) Entry {
	e := Entry{File: s.name, Line: c.Line, Format: formatScript, Script: &Script{Size: c.Size, Apples: c.Apples}}
	e.Level = game.Level{Name: s.title(), Rows: c.Size, Cols: c.Size, Things: game.Lay(game.Apple, c.Apples...)}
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
	turnLine = regexp.MustCompile(`(?m)^\W*(\d+ +[LD]\b|[UDR] +\d+\s*$)`)
	wordLine = regexp.MustCompile(`(?m)^[^\d\n]*\pL`)
	dataLine = regexp.MustCompile(`(?m)^[ \t#/]*\d`)
)

func (s source) isMostlyWords() bool {
	return len(wordLine.FindAllString(s.sample(), -1)) > len(dataLine.FindAllString(s.sample(), -1))
}
