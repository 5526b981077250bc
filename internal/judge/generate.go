package judge

import (
	"math/rand/v2"
	"slices"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

// The limits in the problem's statement.
const (
	mostSide   = 100
	mostApples = 100
	mostTurns  = 100
	lastSecond = 10_000
)

// A recipe makes scripts that press on one edge of the statement. Random turns
// would crash at once, so each steers a real game, and then lays apples on its trail.
type recipe struct {
	side, turns [2]int // from, to
	route       route
	apples      func(*rand.Rand, *levels.Script)
	want        []fact
	listsMore   bool // turns that are never reached, up to the largest L and X
}

// recipes are taken in turn, the small ones first, as those are easiest to understand.
var recipes = []recipe{
	{side: [2]int{3, 5}, turns: [2]int{2, 8}, apples: scatter},
	{side: [2]int{3, 6}, turns: [2]int{3, 9}, apples: tighten, want: []fact{hitsTail}},
	{side: [2]int{2, 4}, turns: [2]int{3, 3}, apples: tighten, want: []fact{hitsStart, turnAtOnce}},
	{side: [2]int{4, 7}, turns: [2]int{3, 6}, apples: tightenLate, want: []fact{hitsTail, appleAfterTurns}},
	{side: [2]int{3, 6}, turns: [2]int{4, 12}, apples: nearlyTighten, want: []fact{closeOnTail, backOnApple}},
	{side: [2]int{2, 6}, turns: [2]int{1, 1}, want: []fact{hitsWall(game.Up)}},
	{side: [2]int{2, 6}, turns: [2]int{1, 1}, apples: scatter, want: []fact{hitsWall(game.Down), crashAfterTurns}},
	{side: [2]int{3, 8}, turns: [2]int{2, 9}, apples: scatter, want: []fact{hitsWall(game.Left), appleAtOnce, appleAtTurn}},
	{side: [2]int{2, 9}, turns: [2]int{0, 2}, listsMore: true, want: []fact{hitsWall(game.Right), crashOnTurn}},
	{side: [2]int{2, 5}, turns: [2]int{mostTurns, mostTurns}, route: laps, want: []fact{backAtStart, allTheTurns}},
	{side: [2]int{4, 9}, turns: [2]int{5, 30}, apples: tighten, want: []fact{hitsTail, appleOnFarEdge, appleAtTurn}},
	{side: [2]int{3, 10}, turns: [2]int{5, 40}, apples: fill, want: []fact{hitsBody}},
	{side: [2]int{mostSide, mostSide}, turns: [2]int{mostTurns, mostTurns}, route: laps, apples: scatter},
	{side: [2]int{5, 12}, turns: [2]int{10, 40}, apples: nearlyTighten, want: []fact{backAtStart, backOnApple}},
	{side: [2]int{mostSide, mostSide}, turns: [2]int{8, 20}, route: strides, apples: tighten, want: []fact{hitsTail, appleOnFarEdge}},
	{side: [2]int{10, 30}, turns: [2]int{20, 60}, apples: tighten, listsMore: true, want: []fact{hitsTail}},
	{side: [2]int{12, 25}, turns: [2]int{4, 9}, route: laps, apples: nearlyTighten},
	{side: [2]int{4, 8}, turns: [2]int{4, 20}, apples: tightenLate, want: []fact{hitsTail, crashAfterTurns}},
	{side: [2]int{30, mostSide}, turns: [2]int{mostTurns, mostTurns}, route: strides, apples: scatter, want: []fact{allTheTurns}},
	{side: [2]int{26, 26}, turns: [2]int{5, 9}, route: laps, apples: fillTrail, want: []fact{hitsTail}},
}

// generate returns a seed's script with the given number, which is within the statement.
func generate(seed uint64, number int) levels.Script {
	return recipes[number%len(recipes)].script(rand.New(rand.NewPCG(seed, 1+uint64(number))))
}

// smallScripts returns some on boards of at most 4x4.
func smallScripts(random *rand.Rand, count int) (scripts []levels.Script) {
	for i := range count {
		r := recipe{side: [2]int{2, 4}, turns: [2]int{0, 6}, apples: []func(*rand.Rand, *levels.Script){scatter, tighten, tightenLate, nearlyTighten}[i%4]}
		scripts = append(scripts, r.script(random))
	}
	return scripts
}

func (r recipe) script(random *rand.Rand) (s levels.Script) {
	within := func(span [2]int) int { return span[0] + random.IntN(span[1]-span[0]+1) }
	for range 20 + 20_000/(r.side[1]*r.side[1]) {
		s = levels.Script{Size: within(r.side)}
		s.Turns = wander(random, s.Size, within(r.turns), r.route)
		if r.apples != nil {
			r.apples(random, &s)
		}
		random.Shuffle(len(s.Apples), func(i, j int) { s.Apples[i], s.Apples[j] = s.Apples[j], s.Apples[i] })
		if r.listsMore || len(s.Turns) == 0 {
			listMore(random, &s, r.listsMore)
		}
		if facts := factsOf(s); len(r.want) == 0 || allOf(r.want, func(f fact) bool { return slices.Contains(facts, f) }) {
			break
		}
	}
	return s
}

// listMore adds turns from the fatal second on: one, or many of which the last is at the largest X.
func listMore(random *rand.Rand, s *levels.Script, many bool) {
	after, count := Answer(*s), 1
	if len(s.Turns) > 0 {
		after = max(after, s.Turns[len(s.Turns)-1].After+1)
	}
	if many {
		count = mostTurns - len(s.Turns)
	}
	for i := range count {
		if i > 0 && i == count-1 {
			after = lastSecond
		}
		s.Turns = append(s.Turns, levels.ScriptTurn{After: after, Right: random.IntN(2) == 0})
		after += 1 + random.IntN(50)
	}
}
