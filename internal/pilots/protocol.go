package pilots

import (
	"encoding/json"

	"github.com/snake/snake/game"
)

// A position is the line that an outside pilot is sent.
type position struct {
	Second    int     `json:"second"`
	Rows      int     `json:"rows"`
	Cols      int     `json:"cols"`
	Wrap      bool    `json:"wrap"`
	TailChase bool    `json:"tail_chase"`
	Walls     []place `json:"walls,omitzero"` // nil while they are as last sent
	Apples    []place `json:"apples"`
	You       []place `json:"you"`
	Rival     []place `json:"rival"`
}

type place [2]int

func (o *outside) describe(b *game.Board) []byte {
	p := position{Second: b.Second(), Wrap: b.Rules().Wrap, TailChase: b.Rules().TailChase, Apples: []place{}, You: body(b), Rival: body(b.Rival())}
	p.Rows, p.Cols = b.Size()
	for apple := range b.Apples() {
		p.Apples = append(p.Apples, place{apple.Row, apple.Col})
	}
	if o.walls < 0 || b.Rules().RisingWalls {
		if all := walls(b); len(all) != o.walls {
			p.Walls, o.walls = all, len(all)
		}
	}
	line, _ := json.Marshal(p) // plain values always encode
	return append(line, '\n')
}

func body(b *game.Board) []place {
	places := []place{}
	for i := 0; b != nil && i < b.Length(); i++ {
		places = append(places, place{b.Segment(i).Row, b.Segment(i).Col})
	}
	return places
}

func walls(b *game.Board) []place {
	places := []place{}
	rows, cols := b.Size()
	for i := range rows * cols {
		if c := (game.Cell{Row: i/cols + 1, Col: i%cols + 1}); b.At(c) == game.Wall {
			places = append(places, place{c.Row, c.Col})
		}
	}
	return places
}
