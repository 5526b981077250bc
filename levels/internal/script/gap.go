package script

import (
	"strings"

	"github.com/snake/snake/game"
)

// A file of scripts is a run of cases with gaps round them:
//
//	file = gap { case gap }
//	gap  = { prose | worded number } [ bare number ] { prose | worded number }
//
// What a gap holds may state the answer of the case before it.
type gap struct {
	lines []line // the first few, which is where an answer stands
	bare  []line // numbers with no words round them
}

func (g *gap) addNumber(at *cursor) {
	l := at.line
	l.data = at.take()
	if last := len(g.lines) - 1; !l.worded && last >= 0 && isAnswerHeading(g.lines[last].text) {
		// A heading is the label of the number below it.
		heading := numberInProse.ReplaceAllString(g.lines[last].text, "")
		l.text = heading + ": " + l.data
		l.worded = true
		g.lines = g.lines[:last]
	}
	g.add(l)
	if !l.worded {
		g.bare = append(g.bare, l)
	}
}

func (g *gap) add(l line) {
	// A rule or a fence says nothing, and must not part a heading from its number.
	if len(g.lines) < 32 && strings.Trim(l.text, "-=_~") != "" {
		g.lines = append(g.lines, l)
	}
}

// bareLike returns the bare numbers, but for those commented out above a case that is not.
func (g *gap) bareLike(next *caseReader) (bare []line) {
	for _, l := range g.bare {
		if !l.commented || next == nil || next.first.commented {
			bare = append(bare, l)
		}
	}
	return bare
}

func (l line) isBare() bool { return l.tokens > 0 && !l.worded }

// value returns the number of a line in a gap.
func (l line) value() int {
	n, _ := parseNumber(l.data)
	return int(n)
}

// mostBare leaves room for an answer and for headings such as "# 2".
const mostBare = 3

// nextCase reads a gap and the case after it, which is nil at the end of the
// file. Any number in the gap could be that case's N, so each is tried in turn.
func nextCase(at cursor, loose, needsTurn bool) (gap, *caseReader, *Fault) {
	var passed, beforeFound gap
	var found, nearest *caseReader
	for (at.left() > 0 || at.nextLine()) && (found == nil || at.line.number <= found.last) {
		apple, turn := at.shape()
		if found != nil && at.left() > 0 && (apple || turn || len(passed.bare) > mostBare) {
			break
		}
		if at.left() == 0 {
			passed.add(at.line)
			continue
		}
		try := readCase(at)
		switch {
		case loose && try.err != nil && !at.turnIsNear(), needsTurn && try.err == nil && len(try.Turns) == 0:
			if at.line.tokens > 1 {
				at.taken, at.line.worded = at.line.tokens, true
				passed.add(at.line)
				continue
			}
			passed.addNumber(&at)
			passed.bare = nil
			continue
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
		// An apple or a turn is never passed over, nor is a run of bare numbers.
		passed.addNumber(&at)
		if found == nil && (apple || turn || len(passed.bare) > mostBare) {
			return passed, nil, nearest.err
		}
	}
	if found != nil {
		return beforeFound, found, nil
	} else if len(passed.bare) > 1 {
		return passed, nil, nearest.err
	}
	return passed, nil, nil
}

// isNearerThan reports whether a failed reading is more likely to be the
// intended one than an earlier try, and so has the fault worth reporting.
func (r *caseReader) isNearerThan(earlier *caseReader, startsLikeApple bool) bool {
	gain := len(r.Apples) + len(r.Turns) - len(earlier.Apples) - len(earlier.Turns)
	switch {
	case earlier.first.worded && !r.first.worded, earlier.first.commented && !r.first.commented:
		return gain >= 0
	case startsLikeApple:
		return false
	case r.first.number > earlier.first.number+1 && r.err.Line > earlier.err.Line && earlier.Size <= game.MaxSide:
		return gain >= 0 // the earlier number stands apart, like an answer
	}
	return gain > 0
}
