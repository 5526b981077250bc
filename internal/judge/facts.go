package judge

import (
	"fmt"
	"slices"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

// A fact is something that a script or its run has, in words that follow "it has".
type fact string

// The facts that the generator aims for.
const (
	turnAtOnce      fact = "a turn after the first second"
	appleAtOnce     fact = "an apple eaten in the first second"
	appleAtTurn     fact = "an apple eaten in the second of a turn"
	appleAfterTurns fact = "an apple eaten after the last turn"
	appleOnFarEdge  fact = "an apple eaten in the last row or column"
	turnNotReached  fact = "a turn that is never reached"
	crashAfterTurns fact = "every turn made before the crash"
	crashOnTurn     fact = "a turn listed for the fatal second"
	backAtStart     fact = "the head back on (1,1)"
	backOnApple     fact = "the head back on the cell of an eaten apple"
	closeOnTail     fact = "the head on the cell that the tail has just left"
	hitsStart       fact = "a crash into (1,1) before the tail has left it"
	hitsTail        fact = "a crash into the tail"
	hitsBody        fact = "a crash into the snake itself"

	allTheTurns fact = "100 turns, all made"
)

func hitsWall(d game.Direction) fact {
	return fact("a crash into the " + [...]string{"right", "bottom", "left", "top"}[d] + " wall")
}

// factsOf returns what is true of a script, the most general first.
func factsOf(s levels.Script) (facts []fact) {
	note := func(holds bool, f fact) {
		if holds && !slices.Contains(facts, f) {
			facts = append(facts, f)
		}
	}
	g := mustStart(s.Level())
	last := s.Turns[len(s.Turns)-1].After
	made := 0
	eaten := map[game.Cell]bool{}
	start := g.Head()
	headings := s.Headings()
	tail, formerTail := start, game.Cell{}
	for script, length := game.Follow(headings), 1; g.Run(script, 1); length = g.Length() {
		head := g.Head()
		eats := g.Length() > length
		turns := made < len(s.Turns) && s.Turns[made].After == g.Second()
		note(eats, "an apple eaten")
		if turns {
			note(s.Turns[made].Right, "a right turn made")
			note(!s.Turns[made].Right, "a left turn made")
			note(true, fact(fmt.Sprintf("a turn from heading %v to heading %v", g.Heading(), headings[made].Heading)))
			note(made > 0, "two turns made")
			note(g.Second() >= 10, "a turn made at an X of two digits")
			made++
		}
		note(turns && g.Second() == 1, turnAtOnce)
		note(eats && g.Second() == 1, appleAtOnce)
		note(eats && turns, appleAtTurn)
		note(eats && g.Second() > last, appleAfterTurns)
		note(eats && max(head.Row, head.Col) == s.Size, appleOnFarEdge)
		note(max(head.Row, head.Col) == s.Size, "the head in the last row or column")
		note(head == start, backAtStart)
		note(eaten[head], backOnApple)
		note(head == formerTail && formerTail != tail, closeOnTail)
		formerTail, tail = tail, g.Segment(g.Length()-1)
		if eats {
			eaten[head] = true
		}
	}
	note(g.Outcome() == game.HitWall, "a crash into a wall")
	note(g.Outcome() == game.HitWall, hitsWall(g.Heading()))
	note(g.Outcome() != game.HitWall, hitsBody)
	note(g.Outcome() == game.HitTail, hitsTail)
	note(g.Outcome() == game.HitTail && g.Length() == g.Second(), hitsStart)
	note(made == len(s.Turns), crashAfterTurns)
	note(made < len(s.Turns), turnNotReached)
	note(made < len(s.Turns) && s.Turns[made].After == g.Second(), crashOnTurn)
	note(len(s.Apples) == 0, "no apples")
	note(made == mostTurns, allTheTurns)
	return facts
}

// needs returns the facts of a smallest failing script that every other failing one has, and some passing one lacks.
// Each is chosen to account for the most passes that those before it do not.
func needs(smallest levels.Script, verdict Verdict, scripts []levels.Script, runs []Run) (words []string) {
	sizes := func(s levels.Script) (facts []fact) {
		for _, size := range [...]struct {
			name        string
			least, here int
		}{
			{"N", smallest.Size, s.Size}, {"K", len(smallest.Apples), len(s.Apples)}, {"L", len(smallest.Turns), len(s.Turns)},
			{"a last X", smallest.Turns[len(smallest.Turns)-1].After, s.Turns[len(s.Turns)-1].After}, {"an answer", Answer(smallest), Answer(s)},
		} {
			if size.here >= size.least {
				facts = append(facts, fact(fmt.Sprintf("%s of %d or more", size.name, size.least)))
			}
		}
		return facts
	}
	common := append(factsOf(smallest), sizes(smallest)...)
	var passes [][]fact
	for i, run := range runs {
		facts := append(factsOf(scripts[i]), sizes(scripts[i])...)
		switch run.Verdict {
		case Accepted:
			passes = append(passes, facts)
		case verdict:
			common = slices.DeleteFunc(common, func(f fact) bool { return !slices.Contains(facts, f) })
		}
	}
	left := func(f fact) [][]fact {
		return slices.DeleteFunc(slices.Clone(passes), func(facts []fact) bool { return !slices.Contains(facts, f) })
	}
	for len(common) > 0 && len(words) < 3 {
		best := slices.MinFunc(common, func(a, b fact) int { return len(left(a)) - len(left(b)) })
		if len(left(best)) == len(passes) {
			break
		}
		words, passes = append(words, string(best)), left(best)
	}
	return words
}
