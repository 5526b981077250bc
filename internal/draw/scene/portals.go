package scene

import (
	"unicode"

	"github.com/snake/snake/game"
)

// An End is how one cell of a portal is shown. The zero one is none.
type End struct {
	Letter    rune // the same at both ends, and '?' if the portal is random
	Gate      int  // counts the lettered portals from 0, and picks the colour
	IsLanding bool // the floor to which a one-way portal leads, and no pad
}

// RandomLetter is that of every random portal.
const RandomLetter = '?'

// EndsOf letters some portals in their order. Those that lie side by side and lead alike
// are one gate, with one letter.
func EndsOf(portals []game.Portal) map[game.Cell]End {
	if len(portals) == 0 {
		return nil
	}
	ends := map[game.Cell]End{}
	lettered := map[game.Portal]End{}
	gates := 0
	for _, portal := range portals {
		if portal.Kind == game.Random {
			ends[portal.From] = End{Letter: RandomLetter}
			continue
		}
		end, ok := gateBeside(portal, lettered)
		if !ok {
			end = End{Letter: 'A' + rune(gates%26), Gate: gates}
			gates++
		}
		lettered[portal] = end
		ends[portal.From] = end
		end.IsLanding = portal.Kind == game.OneWay
		ends[portal.To] = end
	}
	return ends
}

// gateBeside finds a portal that is this one moved by a cell, or that lands on the same cell from beside it.
func gateBeside(portal game.Portal, lettered map[game.Portal]End) (End, bool) {
	for d := range game.Direction(4) {
		other := portal
		other.From = portal.From.Next(d)
		if portal.Kind == game.TwoWay {
			other.To = portal.To.Next(d)
		}
		if end, ok := lettered[other]; ok {
			return end, true
		}
	}
	return End{}, false
}

// Shown returns the letter to draw. A landing has the lower case of the pad that leads there.
func (e End) Shown() rune {
	if e.IsLanding {
		return unicode.ToLower(e.Letter)
	}
	return e.Letter
}

// wayByPortal returns the direction of a move that a portal has carried from one cell to another.
func (s *Scene) wayByPortal(from, to game.Cell) game.Direction {
	if s.Leads == nil {
		return game.Right
	}
	byChance := game.Right
	for d := range game.Direction(4) {
		next := s.Leads(from, d)
		if next == to {
			return d
		}
		if s.Ends[next].Letter == RandomLetter {
			byChance = d
		}
	}
	return byChance
}
