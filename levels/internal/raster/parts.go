package raster

import (
	"image"
	"slices"

	"github.com/snake/snake/internal/system/forest"
)

var (
	sides           = []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}
	sidesAndCorners = []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}
)

// A part is points that hang together.
type part struct {
	size int
	box  image.Rectangle
}

// parts returns them, and for each point the number of its part, from 1.
func (b Bitmap) parts(steps []image.Point) (parts []part, numbers []int32) {
	numbers = make([]int32, len(b.on))
	for i := range b.indexesOn(b.bounds()) {
		if numbers[i] != 0 {
			continue
		}
		var found part
		numbers[i] = int32(len(parts) + 1)
		for queue := []image.Point{b.point(i)}; len(queue) > 0; queue = queue[1:] {
			at := queue[0]
			found = part{found.size + 1, found.box.Union(image.Rect(at.X, at.Y, at.X+1, at.Y+1))}
			for _, step := range steps {
				if next := at.Add(step); b.At(next.X, next.Y) && numbers[b.index(next)] == 0 {
					numbers[b.index(next)] = numbers[i]
					queue = append(queue, next)
				}
			}
		}
		parts = append(parts, found)
	}
	return parts, numbers
}

func (b Bitmap) point(i int) image.Point { return image.Pt(i%b.Width, i/b.Width) }

func (b Bitmap) index(p image.Point) int { return p.Y*b.Width + p.X }

func (b Bitmap) countParts() int {
	parts, _ := b.parts(sidesAndCorners)
	return len(parts)
}

// LargestRoom returns the most points that hang together by their sides; of several such, the first.
func (b Bitmap) LargestRoom() Bitmap {
	room := NewBitmap(b.Width, b.Height)
	parts, numbers := b.parts(sides)
	size, _ := largest(parts)
	first := slices.IndexFunc(parts, func(p part) bool { return p.size == size })
	for i := range b.indexesOn(b.bounds()) {
		room.on[i] = int(numbers[i]) == first+1
	}
	return room
}

// largest returns the greatest size among parts, and the longest side.
func largest(parts []part) (size, side int) {
	for _, p := range parts {
		size, side = max(size, p.size), max(side, p.box.Dx(), p.box.Dy())
	}
	return size, side
}

// dropSpecks clears the parts that are tiny beside the largest.
func (b Bitmap) dropSpecks() {
	parts, numbers := b.parts(sidesAndCorners)
	size, side := largest(parts)
	for i := range b.indexesOn(b.bounds()) {
		p := parts[numbers[i]-1]
		b.on[i] = p.size > size/400 || max(p.box.Dx(), p.box.Dy()) > side/15
	}
}

// join makes the parts one by short corridors. They all spread at the same pace, and two that
// are not yet joined get a corridor where they first meet.
func (b Bitmap) join() {
	parts, nearest := b.parts(sides)
	joined := make(forest.Forest, 1+len(parts))
	back := make([]int, len(b.on)) // a step towards the nearest part
	dig := func(from int) {
		for at := from; !b.on[at]; at = back[at] {
			b.on[at] = true
		}
	}
	for queue := slices.Collect(b.indexesOn(b.bounds())); len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		for _, step := range sides {
			beside := b.point(at).Add(step)
			next := b.index(beside)
			switch {
			case !b.contains(beside.X, beside.Y):
			case nearest[next] == 0:
				nearest[next], back[next] = nearest[at], at
				queue = append(queue, next)
			case joined.Join(nearest[at], nearest[next]):
				dig(at)
				dig(next)
			}
		}
	}
}
