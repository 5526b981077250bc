package bots

import (
	"encoding/json"
	"strings"

	"github.com/snake/snake/game"
)

// A position is the line that an outside pilot is sent.
type position struct {
	Second    int      `json:"second"`
	Rows      int      `json:"rows"`
	Cols      int      `json:"cols"`
	Wrap      bool     `json:"wrap"`
	TailChase bool     `json:"tail_chase"`
	Goal      *int     `json:"goal,omitzero"`    // nil but in the first line
	Bare      []place  `json:"bare,omitzero"`    // likewise
	Walls     []place  `json:"walls,omitzero"`   // nil while they are as last sent
	Portals   []portal `json:"portals,omitzero"` // nil but in the first line
	Apples    []place  `json:"apples"`
	You       []place  `json:"you"`
	Rival     []place  `json:"rival"`
	Things    []thing  `json:"things"`
	Puzzle    bool     `json:"puzzle"`
}

type place [2]int

func placeOf(c game.Cell) place { return place{c.Row, c.Col} }

type portal struct {
	Kind string `json:"kind"`
	From place  `json:"from"`
	To   place  `json:"to,omitzero"`
}

var portalKinds = [...]string{game.Portal: "two-way", game.OneWayPortal: "one-way", game.RandomPortal: "random"}

func portals(b *game.Board) []portal {
	all := []portal{}
	for _, p := range b.Things().Portals() {
		all = append(all, portal{portalKinds[p.Kind], placeOf(p.At), placeOf(p.To)})
	}
	return all
}

// A thing is any but an apple or a portal.
type thing struct {
	Kind   string `json:"kind"`
	At     place  `json:"at"`
	Letter string `json:"letter,omitempty"` // the same for a key and its gates
	Way    string `json:"way,omitempty"`    // as in an answer
}

func things(b *game.Board) []thing {
	all := []thing{}
	for _, t := range b.Things() {
		one := thing{Kind: t.Kind.String(), At: placeOf(t.At)}
		switch {
		case t.Kind.IsPad():
			continue
		case t.Kind == game.Arrow:
			one.Way = string(game.DirectionLetters[t.Which])
		case t.Kind.IsOneOfFour():
			one.Letter = string("abcd"[t.Which])
		}
		all = append(all, one)
	}
	return all
}

func (bot *Bot) describe(b *game.Board) []byte {
	p := position{Second: b.Second(), Apples: []place{}, You: body(b), Rival: body(b.Rival())}
	p.Wrap, p.TailChase = b.Rules().Wrap, b.Rules().TailChase
	p.Rows, p.Cols = b.Size()
	p.Things, p.Puzzle = things(b), b.IsPuzzle()
	for apple := range b.Apples() {
		p.Apples = append(p.Apples, placeOf(apple))
	}
	if bot.walls < 0 {
		p.Goal = new(b.Goal())
		p.Bare = placesWhere(b, b.IsBare)
		p.Portals = portals(b)
	}
	if bot.walls < 0 || b.Rules().RisingWalls {
		if all := walls(b); len(all) != bot.walls {
			p.Walls, bot.walls = all, len(all)
		}
	}
	line, _ := json.Marshal(p) // plain values always encode
	return append(line, '\n')
}

func body(b *game.Board) []place {
	places := []place{}
	for i := 0; b != nil && i < b.Length(); i++ {
		places = append(places, placeOf(b.Segment(i)))
	}
	return places
}

func walls(b *game.Board) []place {
	return placesWhere(b, func(c game.Cell) bool { return b.At(c) == game.Wall })
}

func placesWhere(b *game.Board, holds func(game.Cell) bool) []place {
	places := []place{}
	for c := range game.Cells(b.Size()) {
		if holds(c) {
			places = append(places, placeOf(c))
		}
	}
	return places
}

var wordsToLetters = strings.NewReplacer("RIGHT", "R", "DOWN", "D", "LEFT", "L", "UP", "U")

// pathIn returns the moves of an answer as letters, or nothing if it holds anything else.
func pathIn(answer string) string {
	words := strings.Fields(wordsToLetters.Replace(strings.ToUpper(answer)))
	path := strings.Join(words, "")
	if strings.Trim(path, game.DirectionLetters) != "" {
		return ""
	}
	return path
}
