package levels

import (
	"slices"

	"github.com/snake/snake/game"
)

// scripts reads every case of a file.
func (s source) scripts() ([]Entry, error) {
	var entries []Entry
	var count []scriptLine
	var stated []claims // by gap
	for at := (cursor{below: s.text}); ; {
		between, next, err := s.nextCase(at)
		if err != nil {
			return nil, err
		}
		if len(entries) == 0 {
			count, between.lines = between.bareLike(next), slices.DeleteFunc(between.lines, scriptLine.isBare)
		}
		if next == nil {
			assignAnswers(entries, append(stated, between.claims(at.line, 0)))
			return s.finishScripts(entries, count)
		}
		if next.left() == 0 && findCase(next.line.remark) != "" {
			return nil, s.errorf(next.last, "there is another case in the remark after this one; start each on a line of its own")
		}
		if len(entries) == maxCases {
			return nil, s.tooManyCases(next.first.number)
		}
		stated = append(stated, between.claims(at.line, len(entries)+1))
		level := next.script.Level()
		level.Name, level.Judged = s.title(), false
		script := next.script
		entries = append(entries, Entry{
			File: s.name, Line: next.first.number, Format: FormatScript,
			Level: level, Script: &script, Warnings: next.warnings.list(s),
		})
		at = next.cursor
	}
}

// assignAnswers gives each case what is stated below it; or above it, in a
// file that has an answer above its first case and none below its last.
func assignAnswers(entries []Entry, stated []claims) {
	if len(entries) == 0 {
		return
	}
	opens := stated[0].weight == certain
	above := opens && stated[len(entries)].weight < certain
	for i := range entries {
		entries[i].Answers = stated[i+1].answers
		if above {
			entries[i].Answers = stated[i].answers
		}
	}
	if opens && !above {
		entries[0].Answers = slices.Concat(stated[0].answers, entries[0].Answers)
	}
}

func (s source) finishScripts(entries []Entry, count []scriptLine) ([]Entry, error) {
	switch {
	case len(entries) == 0 && len(count) > 0:
		return nil, s.errorf(count[0].number, "the file ends here; expected K, the number of apples")
	case len(entries) == 0:
		return nil, s.errorf(1, `there is no script or level here; a script opens with N, the side of the board, and a level with "snake level 1"`)
	case len(count) > 0 && count[0].value() != len(entries):
		return nil, s.errorf(count[0].number, "there is a number too many before the apples; expected only N and K, or before them the number of cases, which is %d", len(entries))
	}
	numberCases(entries)
	return entries, nil
}

// nextCase reads a gap and the case after it, which is nil at the end of the
// file. Any number in the gap could be that case's N, so each is tried in turn.
func (s source) nextCase(at cursor) (gap, *caseReader, error) {
	var passed, beforeFound gap
	var found, nearest *caseReader
	for (at.left() > 0 || at.nextLine()) && (found == nil || at.line.number <= found.last) {
		if at.left() == 0 {
			passed.add(at.line)
			continue
		}
		apple, turn := at.shape()
		if found != nil && (apple || turn || len(passed.bare) > mostBare) {
			break
		}
		switch try := s.readCase(at); {
		case len(passed.bareLike(try)) > 1:
		case try.err != nil:
			if nearest == nil || try.isNearerThan(nearest, apple) {
				nearest = try
			}
		case !try.tookWorded:
			return passed, try, nil
		default:
			// Worded numbers are data only if no case can do without them.
			found, beforeFound = try, passed
		}
		passed.addNumber(&at)
		// An apple or a turn is never passed over, nor is a run of bare numbers.
		if found == nil && (apple || turn || len(passed.bare) > mostBare) {
			return passed, nil, nearest.err
		}
	}
	if found == nil && len(passed.bare) > 1 {
		return passed, nil, nearest.err
	}
	if found == nil {
		return passed, nil, nil
	}
	return beforeFound, found, nil
}

// mostBare leaves room for an answer and for headings such as "# 2".
const mostBare = 3

// isNearerThan reports whether a failed reading is more likely to be the
// intended one than an earlier try, and so has the fault worth reporting.
func (r *caseReader) isNearerThan(earlier *caseReader, startsLikeApple bool) bool {
	gain := len(r.script.Apples) + len(r.script.Turns) - len(earlier.script.Apples) - len(earlier.script.Turns)
	switch {
	case earlier.first.worded && !r.first.worded, earlier.first.commented && !r.first.commented:
		return gain >= 0
	case startsLikeApple:
		return false
	case r.first.number > earlier.first.number+1 && r.err.Line > earlier.err.Line && earlier.script.Size <= game.MaxSide:
		return gain >= 0 // the earlier number stands apart, like an answer
	}
	return gain > 0
}
