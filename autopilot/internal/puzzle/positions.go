package puzzle

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/snake/snake/game"
)

// positions is a set of those of one puzzle. It holds each whole, and no hash, so that "no win" is a proof.
type positions struct {
	all      map[string]struct{}
	prizes   []game.Cell // where the apples and the keys were
	hasBoxes bool
	text     []byte
}

func newPositions(b *game.Board) positions {
	prizes := append(slices.Collect(b.Apples()), b.Things().CellsOf(game.Key)...)
	return positions{all: map[string]struct{}{}, prizes: prizes, hasBoxes: b.Things().CellsOf(game.Box) != nil}
}

// add reports whether a position is new.
func (p *positions) add(b *game.Board) bool {
	_, cols := b.Size()
	text := p.text[:0]
	put := func(c game.Cell) { text = binary.AppendUvarint(text, uint64(c.Row*cols+c.Col)) }
	for chunk := range slices.Chunk(p.prizes, 8) {
		var left byte
		for i, at := range chunk {
			if content := b.At(at); content == game.Apple || content == game.Key {
				left |= 1 << i
			}
		}
		text = append(text, left)
	}
	if p.hasBoxes {
		// One box is as good as another.
		boxes := b.Things().CellsOf(game.Box)
		slices.SortFunc(boxes, func(a, b game.Cell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
		for _, box := range boxes {
			put(box)
		}
	}
	for i := range b.Length() {
		put(b.Segment(i))
	}
	if b.Length() > 1 {
		text = append(text, byte(b.Heading())) // which the body does not tell, after a portal
	}
	p.text = text
	if _, isOld := p.all[string(text)]; isOld {
		return false
	}
	p.all[string(text)] = struct{}{}
	return true
}
