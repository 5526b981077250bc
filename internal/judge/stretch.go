package judge

import (
	"context"
	"fmt"
	"sort"

	"github.com/snake/snake/levels"
)

// The last stretch is the run after the last turn. Many solutions give it a loop of its own, which ends too soon.

const stretchFix = "after the last turn, go straight on until the crash, however late that is"

// stretchUntil returns both forms of a last stretch that ends at some second.
// If the turns go on beyond that, one prints the last X, and the other one more.
func stretchUntil(name string, end func(levels.Script) int) (forms []Mistake) {
	for extra := range 2 {
		answer := func(s levels.Script) int { return min(Answer(s), max(end(s), lastTurn(s)+extra)) }
		forms = append(forms, Mistake{"the last stretch stopped at second " + name, stretchFix, answer})
	}
	return forms
}

func stretchUntilSecond(second int) []Mistake {
	return stretchUntil(fmt.Sprint(second), func(levels.Script) int { return second })
}

func stretchUntilArea() (forms []Mistake) {
	for over := -1; over <= 1; over++ {
		forms = append(forms, stretchUntil("N²", func(s levels.Script) int { return s.Size*s.Size + over })...)
	}
	return forms
}

func stretchOf(seconds int) Mistake {
	answer := func(s levels.Script) int { return min(Answer(s), lastTurn(s)+seconds) }
	return Mistake{fmt.Sprintf("the last stretch stopped after %d seconds", seconds), stretchFix, answer}
}

// likelyStretches is for one script alone, on which any early answer fits some end, so only a round one is likely.
func likelyStretches(got int) []Mistake {
	forms := stretchUntilArea()
	if got >= 100 && got%100 <= 1 {
		forms = append(forms, stretchUntilSecond(got)...)
	}
	return forms
}

// shortStretches returns the ways in which a solution may have given up on a script's last stretch.
func shortStretches(ctx context.Context, solution Solution, s levels.Script, got int) []Mistake {
	made := got - lastTurn(s)
	if made < 0 || got >= Answer(s) {
		return nil
	}
	forms := stretchUntilArea()
	end := got
	if made > 1 {
		forms = append(forms, stretchOf(made))
	} else {
		end = findStretchEnd(ctx, solution) // the turns outlasted it, so this script does not show it
	}
	if end > 2 { // an earlier end is a run that stops at the last turn
		forms = append(forms, stretchUntilSecond(end)...)
	}
	return forms
}

// findStretchEnd returns what a solution prints for the shortest of some ever longer runs that it gets wrong, or 0.
// Each has its last turn before the one before it ends, so a fixed end must fall in that run's last stretch.
func findStretchEnd(ctx context.Context, solution Solution) (end int) {
	sort.Search(mostTurns+1, func(turns int) bool {
		s := edgeLaps(mostSide, turns)
		if turns == 0 {
			s.Turns = []levels.ScriptTurn{{After: 1, Right: true}}
		}
		run, err := solution.run(ctx, scriptTest(s))
		if err == nil && run.Verdict == Accepted {
			return false
		}
		end, _ = run.Got()
		return true
	})
	return end
}

// edgeLaps returns the longest run that so many turns allow, which goes round the edge.
func edgeLaps(side, turns int) levels.Script {
	s := levels.Script{Size: side}
	for i := range turns {
		s.Turns = append(s.Turns, levels.ScriptTurn{After: (i + 1) * (side - 1), Right: true})
	}
	return s
}

// tellingLaps returns the run round the edge that shows a mistake in the fewest turns, if there is one.
// A mistake about time needs a long run, which cutting down a random one does not find.
func (m Mistake) tellingLaps() []levels.Script {
	shows := func(s levels.Script) bool { return m.answer(s) != Answer(s) }
	for turns := 1; turns <= mostTurns; turns++ {
		if !shows(edgeLaps(2, turns)) && !shows(edgeLaps(mostSide, turns)) {
			continue
		}
		side := 2
		for !shows(edgeLaps(side, turns)) {
			side++
		}
		return []levels.Script{edgeLaps(side, turns)}
	}
	return nil
}
