package game

import "fmt"

// MaxPortals is the greatest number of portals on a board.
const MaxPortals = 1000

// CheckThings returns the first fault in where a level's things lie, and the index of the thing that has it.
// Apples need only be on the board: a repeat, or one under the snake, is dropped.
func (l Level) CheckThings() (index int, err error) {
	portals := 0
	for i, thing := range l.Things {
		if !thing.Kind.IsThing() {
			return i, fmt.Errorf("the thing at %v is of no known kind", thing.At)
		}
		if thing.Which > 3 || thing.Which > 0 && !thing.Kind.IsOneOfFour() {
			return i, fmt.Errorf("there is no %v number %d, as at %v", thing.Kind, thing.Which, thing.At)
		}
		if thing.Kind.IsPad() {
			portals++
		}
		if portals > MaxPortals {
			return i, fmt.Errorf("there are more portals than the limit of %d", MaxPortals)
		}
		if err := l.checkOnBoard(thing.noun(), thing.Ends()); err != nil {
			return i, err
		}
	}
	return l.checkOverlaps()
}

func (t Thing) noun() string {
	if t.Kind.IsPad() {
		return Portal.String()
	}
	return t.Kind.String()
}

func (l Level) checkOverlaps() (index int, err error) {
	taken := l.takenEnds()
	for i, thing := range l.Things {
		if thing.Kind == Apple {
			continue
		}
		for _, at := range thing.Cells() {
			if taken[at] != "" {
				return i, fmt.Errorf("the %s at %v is on %s", thing.noun(), at, taken[at])
			}
			taken[at] = "a " + thing.noun()
		}
	}
	for i, thing := range l.Things {
		if thing.Kind == OneWayPortal && (taken[thing.To] == "a wall" || taken[thing.To] == "a portal") {
			return i, fmt.Errorf("the portal at %v lands on %s at %v", thing.At, taken[thing.To], thing.To)
		}
	}
	return 0, nil
}

// takenEnds names what else the level has at the ends of its things, or "" for floor.
func (l Level) takenEnds() map[Cell]string {
	taken := map[Cell]string{}
	for _, thing := range l.Things.Without(Apple) {
		taken[thing.At], taken[thing.To] = "", ""
	}
	if len(taken) == 0 {
		return taken
	}
	note := func(what string, cells ...Cell) {
		for _, c := range cells {
			if _, isEnd := taken[c]; isEnd {
				taken[c] = what
			}
		}
	}
	note("an apple", l.Things.CellsOf(Apple)...)
	note("the start", l.start())
	note("the rival's start", l.RivalStart)
	note("a wall", l.Walls...)
	return taken
}
