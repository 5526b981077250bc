package main

import (
	"math/bits"
	"slices"
)

// The rules again, on bits: on the engine the same search takes ten times as long, or nearly an hour for a year.
// The tests of levels prove each result on the engine.

// mostPositions keeps the boards small enough to think about.
const mostPositions = 4000

// tooOpen is the par of a board with more positions than that.
const tooOpen = -1

type position struct {
	body                uint64 // a byte for each of up to 8 segments, from the head: its cell's index plus 1
	apples, keys, boxes uint64 // sets of cells
}

func (b board) cellsOf(mark rune) (set uint64) {
	for at, m := range b.marks {
		if m == mark {
			set |= 1 << at
		}
	}
	return set
}

func (b board) start() position {
	head := slices.Index(b.marks, '@')
	return position{uint64(head + 1), b.cellsOf('*'), b.cellsOf('a') | b.cellsOf('b'), b.cellsOf('o')}
}

func (p position) covers(at int) bool {
	for body := p.body; body != 0; body >>= 8 {
		if int(body&0xff) == at+1 {
			return true
		}
	}
	return false
}

// isWall holds for a gate that is shut, and for an arrow that points any other way.
func (b *board) isWall(p position, at, way int) bool {
	if at < 0 || p.covers(at) {
		return true
	}
	switch mark := b.marks[at]; mark {
	case '#':
		return true
	case 'A', 'B':
		key := slices.Index(b.marks, mark-'A'+'a')
		return key < 0 || p.keys&(1<<key) != 0
	case '→', '↓', '←', '↑':
		return way < 0 || mark != arrows[way]
	}
	return false
}

func (b *board) move(p position, way int) (position, bool) {
	to := b.next[p.body&0xff-1][way]
	if b.isWall(p, to, way) {
		return p, false
	}
	if p.boxes&(1<<to) != 0 {
		beyond := b.next[to][way]
		if b.isWall(p, beyond, -1) || (p.apples|p.keys|p.boxes)&(1<<beyond) != 0 {
			return p, false
		}
		p.boxes ^= 1<<to | 1<<beyond
	}
	if p.apples&(1<<to) == 0 {
		tail := (bits.Len64(p.body) - 1) / 8
		p.body &^= 0xff << (8 * tail)
	}
	p.body = p.body<<8 | uint64(to+1)
	p.apples &^= 1 << to
	p.keys &^= 1 << to
	return p, true
}

// nearest returns the fewest moves to a goal and every position that meets it then, or else 0 or tooOpen.
func (b board) nearest(from position, isGoal func(position) bool) (moves int, goals []position) {
	seen.clear()
	layer, following := []position{from}, []position{}
	for moves = 1; len(layer) > 0; moves++ {
		for _, p := range layer {
			for way := range steps {
				after, ok := b.move(p, way)
				switch {
				case !ok, !seen.add(after):
				case isGoal(after):
					goals = append(goals, after)
				default:
					following = append(following, after)
				}
			}
		}
		if goals != nil {
			return moves, goals
		}
		if seen.count > mostPositions {
			return tooOpen, nil
		}
		layer, following = following, layer[:0]
	}
	return 0, nil
}

// par is 0 if there is no win.
func (b board) par() int {
	moves, _ := b.nearest(b.start(), func(p position) bool { return p.apples == 0 })
	return moves
}

// greedWins holds if a player who always takes a shortest way to an apple can win, with luck in every tie.
func (b board) greedWins(from position) bool {
	if from.apples == 0 {
		return true
	}
	_, meals := b.nearest(from, func(p position) bool { return p.apples != from.apples })
	return slices.ContainsFunc(meals, b.greedWins)
}
