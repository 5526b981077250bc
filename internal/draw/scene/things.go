package scene

import (
	"iter"
	"slices"
	"unicode"

	"github.com/snake/snake/game"
)

// A Kind is what a thing is. Those of the engine have the numbers of their [game.Content].
type Kind uint8

// The kinds that the engine does not have.
const (
	Nothing Kind = 0
	Bonus   Kind = 100
	Exit    Kind = 101 // the floor to which a one-way portal leads
)

// A Thing is one on the board. Package looks says how each kind is drawn.
type Thing struct {
	Kind   Kind
	At     game.Cell
	Letter rune           // or 0
	Tint   int            // counts from 0 the groups that belong together, and picks their colour
	Way    game.Direction // in which it points
}

// ThingsOf returns how the engine's things are shown. Portals are lettered in their
// order, and those that lie side by side and lead alike are one group, with one letter.
func ThingsOf(things game.Things) (shown []Thing) {
	const letters = 26
	groups := map[game.Thing]int{}
	count := 0
	for _, thing := range things {
		one := alone(thing)
		if !thing.HasTo() {
			shown = append(shown, one)
			continue
		}
		group, ok := groupBeside(thing, groups)
		if !ok {
			group = count
			count++
		}
		groups[thing] = group
		one.Letter, one.Tint = 'A'+rune(group%letters), group
		shown = append(shown, one, otherEnd(one, thing))
	}
	return shown
}

// keyTints are the four that differ most, after the first portal's.
var keyTints = [4]int{2, 4, 3, 1}

// alone returns a thing with what it shows whatever else is on the board.
func alone(thing game.Thing) Thing {
	one := Thing{Kind: Kind(thing.Kind), At: thing.At}
	switch thing.Kind {
	case game.RandomPortal:
		one.Letter = '?'
	case game.Key:
		one.Letter, one.Tint = 'a'+rune(thing.Which), keyTints[thing.Which]
	case game.Gate:
		one.Letter, one.Tint = 'A'+rune(thing.Which), keyTints[thing.Which]
	case game.Arrow:
		one.Way = game.Direction(thing.Which)
	}
	return one
}

func otherEnd(end Thing, portal game.Thing) Thing {
	end.At = portal.To
	if portal.Kind == game.OneWayPortal {
		end.Kind = Exit
		end.Letter = unicode.ToLower(end.Letter)
	}
	return end
}

// groupBeside finds a portal that is this one moved by a cell, or that lands on the same cell from beside it.
func groupBeside(portal game.Thing, groups map[game.Thing]int) (int, bool) {
	for d := range game.Direction(4) {
		other := portal
		other.At = portal.At.Next(d)
		if portal.Kind == game.Portal {
			other.To = portal.To.Next(d)
		}
		if group, ok := groups[other]; ok {
			return group, true
		}
	}
	return 0, false
}

// An Index finds a scene's things by their cells.
type Index struct {
	content func(game.Cell) game.Content
	listed  map[game.Cell][]Thing
}

// Index returns one for the things as they are now.
func (s *Scene) Index() Index {
	index := Index{content: s.Content}
	if len(s.Things) > 0 {
		index.listed = map[game.Cell][]Thing{}
	}
	for _, thing := range s.Things {
		others := slices.DeleteFunc(index.listed[thing.At], func(other Thing) bool { return other.Kind == thing.Kind })
		index.listed[thing.At] = append(others, thing)
	}
	return index
}

// At yields the things in a cell, from the bottom up.
func (x Index) At(at game.Cell) iter.Seq[Thing] {
	return func(yield func(Thing) bool) {
		content := x.content(at)
		isUnlisted := content.IsThing()
		for _, thing := range x.listed[at] {
			isUnlisted = isUnlisted && thing.Kind != Kind(content)
			if !yield(thing) {
				return
			}
		}
		if isUnlisted {
			yield(Thing{Kind: Kind(content), At: at})
		}
	}
}
