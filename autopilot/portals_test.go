package autopilot_test

import (
	"math/rand/v2"
	"testing"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
)

func portal(row, col, toRow, toCol int) game.Thing {
	return game.Thing{Kind: game.Portal, At: game.Cell{Row: row, Col: col}, To: game.Cell{Row: toRow, Col: toCol}}
}

// closedRooms returns a row of square rooms with no doors.
func closedRooms(count, side int, portals ...game.Thing) game.Level {
	level := game.Level{Rows: side, Cols: count*(side+1) - 1, Things: portals}
	for col := side + 1; col < level.Cols; col += side + 1 {
		for row := range side {
			level.Walls = append(level.Walls, game.Cell{Row: row + 1, Col: col})
		}
	}
	return level
}

func TestTheCycleFillsRoomsThatPortalsJoin(t *testing.T) {
	t.Parallel()
	widened, _ := autopilot.Widen(closedRooms(2, 5, portal(1, 3, 5, 9)))
	for name, test := range map[string]struct {
		level  game.Level
		length int
	}{
		"pads of one colour":  {closedRooms(2, 8, portal(4, 3, 4, 13)), 126},
		"pads of two colours": {closedRooms(2, 8, portal(4, 3, 4, 14)), 126},
		"a chain of rooms":    {closedRooms(3, 6, portal(3, 3, 3, 9), portal(4, 11, 3, 17)), 104},
		"widened":             {widened, 192},
	} {
		course := survey(t, test.level)
		g := newGame(t, course.Winnable(), 1)
		if m := course.Measures(); m.Length != test.length || m.Bound != test.length {
			t.Fatalf("%s: got %+v, want a cycle of %d", name, m, test.length)
		}
		other := g.Clone()
		isSureToWin(t, g, newCycle(t, g))
		isSureToWin(t, other, course.NewPlanner(&other.Board))
	}
}

func TestAPortalThatLeadsNowhereNewIsAWall(t *testing.T) {
	corridor := drawn(t, "@.. ..#")
	corridor.Things = game.Things{portal(1, 3, 2, 1)}
	for name, level := range map[string]game.Level{
		"within a room":      closedRooms(1, 6, portal(2, 2, 4, 5)),
		"between neighbours": corridor,
	} {
		if survey(t, level).Measures().HasPortals {
			t.Errorf("%s: the cycle may take the portal", name)
		}
	}
}

func TestACourseIsNotUsedWithOtherPortals(t *testing.T) {
	course := survey(t, closedRooms(3, 4, portal(2, 2, 2, 7), portal(3, 9, 2, 12), portal(3, 3, 3, 13)))
	other := survey(t, closedRooms(3, 4, portal(2, 2, 3, 9), portal(2, 7, 3, 13), portal(3, 3, 2, 12)))
	g := newGame(t, other.Winnable(), 1)
	isSureToWin(t, g, course.NewPlanner(&g.Board))
}

// roomsAndPortals returns a maze that a wall parts, with portals anywhere, under any rules.
func roomsAndPortals(random *rand.Rand) game.Level {
	for {
		level := game.Level{Rows: 2 + random.IntN(6), Cols: 5 + random.IntN(6), Length: random.IntN(4)}
		level.Rules = game.Rules{Wrap: random.IntN(4) == 0, TailChase: random.IntN(3) == 0, Apples: 1 + random.IntN(2)}
		cell := func() game.Cell { return game.Cell{Row: 1 + random.IntN(level.Rows), Col: 1 + random.IntN(level.Cols)} }
		for row := range level.Rows - random.IntN(2) {
			level.Walls = append(level.Walls, game.Cell{Row: row + 1, Col: level.Cols/2 + 1})
		}
		for range random.IntN(4) {
			level.Walls = append(level.Walls, cell())
		}
		for range 1 + random.IntN(5) {
			kind := [...]game.Content{game.Portal, game.Portal, game.Portal, game.OneWayPortal}[random.IntN(4)]
			level.Things = append(level.Things, game.Thing{Kind: kind, At: cell(), To: cell()})
		}
		level.Start, level.Heading = cell(), game.Direction(random.IntN(4))
		level.Goal = random.IntN(2) * (5 + random.IntN(20))
		if _, err := game.New(level, 0); err == nil {
			return level
		}
	}
}

func TestAPilotThatIsSureAmongPortalsWins(t *testing.T) {
	seeds(t, func(t failer, random *rand.Rand) {
		level := roomsAndPortals(random)
		course := survey(t, level)
		g, err := game.New(course.Winnable(), random.Uint64())
		if err != nil {
			return // the cycle is shorter than the snake
		}
		cycleOf(t, course, &g.Board)
		if length := course.Measures().Length; level.Length < 2 && level.Goal <= length && length > 0 {
			fresh := g.Clone()
			isSureToWin(t, fresh, course.NewPlanner(&fresh.Board))
		}
		// Someone else may have steered, and through any portal.
		for range random.IntN(2) * random.IntN(80) {
			if d := game.Direction(random.IntN(4)); !g.IsFatal(d) {
				g.Step(d)
			}
		}
		other := g.Clone()
		if pilot, err := course.NewRandomCycle(&other.Board, 1); err == nil && pilot.Guaranteed() {
			isSureToWin(t, other, pilot)
		}
		other = g.Clone()
		if pilot, err := course.NewCycle(&other.Board); err == nil && pilot.Guaranteed() {
			isSureToWin(t, other, pilot)
		}
		keepsItsWord(t, g, course.NewPlanner(&g.Board))
	})
}
