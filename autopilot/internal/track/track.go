// Package track is a cycle as a way to win: which apples it reaches, how a
// snake gets onto it, and how one leaves it for an apple and comes back.
package track

import (
	"slices"

	"github.com/snake/snake/autopilot/internal/floor"
	"github.com/snake/snake/game"
)

type node = floor.Node

// A Track is a cycle with its twins. Nothing changes it once it is made.
type Track struct {
	Floor *floor.Graph
	Cycle []node
	Twins []floor.Twin

	place []int32 // by node: its place in the cycle, from 1; a twin has its corner's
}

// New returns the track of a cycle. The wanted cells get the first choice of corners to be twins of.
func New(g *floor.Graph, cycle, wanted []floor.Node) *Track {
	t := &Track{Floor: g, Cycle: cycle, Twins: g.Twins(cycle, wanted), place: make([]int32, len(g.Next))}
	for i, at := range cycle {
		t.place[at] = int32(i + 1)
	}
	for _, twin := range t.Twins {
		t.place[twin.Cell] = t.place[twin.Corner]
	}
	return t
}

// Reversed returns the track that goes round the other way.
func (t *Track) Reversed() *Track {
	cycle := slices.Clone(t.Cycle)
	slices.Reverse(cycle)
	var twins []node
	for _, twin := range t.Twins {
		twins = append(twins, twin.Cell)
	}
	return New(t.Floor, cycle, twins)
}

// Has reports whether a node is on the cycle, or is a twin.
func (t *Track) Has(at floor.Node) bool { return t.place[at] != 0 }

// OnCycle reports whether a node is on the cycle itself.
func (t *Track) OnCycle(at floor.Node) bool { return t.Has(at) && t.Cycle[t.place[at]-1] == at }

// After returns the node of the cycle that follows one of the track.
func (t *Track) After(at floor.Node) floor.Node { return t.Cycle[int(t.place[at])%len(t.Cycle)] }

// Before returns the node of the cycle that leads to one of the track.
func (t *Track) Before(at floor.Node) floor.Node {
	return t.Cycle[(int(t.place[at])+len(t.Cycle)-2)%len(t.Cycle)]
}

// Holds reports whether a body, from tail to head, lies along the track.
func (t *Track) Holds(body []floor.Node) bool {
	for i, at := range body {
		if !t.Has(at) || i > 0 && t.place[t.After(body[i-1])] != t.place[at] {
			return false
		}
	}
	return len(body) <= len(t.Cycle)
}

// Ahead returns how many moves along the cycle lead from one node of the track
// to another. From a place to itself, that is a whole lap.
func (t *Track) Ahead(from, to floor.Node) int {
	moves := int(t.place[to] - t.place[from])
	if moves <= 0 {
		moves += len(t.Cycle)
	}
	return moves
}

// InOrder is like Holds, but lets the body skip places, within one lap.
func (t *Track) InOrder(body []floor.Node) bool {
	span := 0
	for i, at := range body {
		if !t.Has(at) {
			return false
		}
		if i > 0 {
			span += t.Ahead(body[i-1], at)
		}
	}
	return span < len(t.Cycle)
}

// Reach returns the length to which a snake can grow on the track. One that
// may chase its tail can fill the cycle, and then still eat on a twin.
func (t *Track) Reach(rules game.Rules) int {
	if rules.TailChase && len(t.Twins) > 0 {
		return len(t.Cycle) + 1
	}
	return len(t.Cycle)
}

// AllowsDetours reports whether a snake short of a goal has room on any detour.
// A detour skips the shorter side of the cycle, so at least half is left.
func (t *Track) AllowsDetours(goal int) bool { return 2*goal <= len(t.Cycle) }

// Missed returns the nodes off the track where apples fall.
func (t *Track) Missed(b *game.Board) (missed []floor.Node) {
	for at := range t.Floor.Nodes() {
		if !t.Has(at) && !b.IsBare(t.Floor.Cell(at)) {
			missed = append(missed, at)
		}
	}
	return missed
}

// HasApple reports whether an apple lies on the track.
func (t *Track) HasApple(b *game.Board) bool {
	for apple := range b.Apples() {
		if t.Has(t.Floor.Node(apple)) {
			return true
		}
	}
	return false
}
