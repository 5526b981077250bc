package raster

import (
	"cmp"
	"image"
	"slices"
)

var (
	sides           = []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}
	sidesAndCorners = []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}
)

// A part is points that hang together. It is small, for a noisy picture has millions.
type part struct {
	size  int32
	reach int32 // how far it goes from its first point
}

// parts returns them, and for each point the number of its part, from 1.
func (b Bitmap) parts(steps []image.Point) (parts []part, numbers []int32) {
	numbers = make([]int32, len(b.on))
	var ring, nextRing []image.Point
	for i, on := range b.on {
		if !on || numbers[i] != 0 {
			continue
		}
		var found part
		numbers[i] = int32(len(parts) + 1)
		ring = append(ring, b.point(i))
		for len(ring) > 0 {
			found.size += int32(len(ring))
			found.reach++
			for _, at := range ring {
				for _, step := range steps {
					next := at.Add(step)
					if b.At(next.X, next.Y) && numbers[b.index(next)] == 0 {
						numbers[b.index(next)] = numbers[i]
						nextRing = append(nextRing, next)
					}
				}
			}
			ring, nextRing = nextRing, ring[:0]
		}
		parts = append(parts, found)
	}
	return parts, numbers
}

func (b Bitmap) point(i int) image.Point { return image.Pt(i%b.Width, i/b.Width) }

func (b Bitmap) index(p image.Point) int { return p.Y*b.Width + p.X }

func (b Bitmap) countParts() int {
	parts, _ := b.parts(sides)
	return len(parts)
}

// largest returns the greatest size and the greatest reach among parts.
func largest(parts []part) (most part) {
	for _, p := range parts {
		most.size = max(most.size, p.size)
		most.reach = max(most.reach, p.reach)
	}
	return most
}

// dropSpecks clears the parts that are tiny beside the largest, and counts them.
func (b Bitmap) dropSpecks() (dropped int) {
	parts, numbers := b.parts(sidesAndCorners)
	most := largest(parts)
	isSpeck := make([]bool, 1+len(parts))
	for i, p := range parts {
		if p.size <= most.size/100 && p.reach <= most.reach/20 {
			isSpeck[i+1] = true
			dropped++
		}
	}
	for i, number := range numbers {
		if isSpeck[number] {
			b.on[i] = false
		}
	}
	return dropped
}

// A meeting is two cells side by side that are nearest to different parts.
type meeting struct {
	a, b   int
	length int32 // of the corridor through them
}

// join makes the parts one by the shortest corridors, a minimum spanning tree, and returns how many there were.
func (b Bitmap) join() int {
	parts, nearest := b.parts(sides)
	if len(parts) < 2 {
		return len(parts)
	}
	back, meetings := b.spread(nearest)
	slices.SortStableFunc(meetings, func(m, n meeting) int { return cmp.Compare(m.length, n.length) })
	joined := make(groups, 1+len(parts))
	for _, m := range meetings {
		if !joined.merge(nearest[m.a], nearest[m.b]) {
			continue
		}
		for _, at := range [...]int{m.a, m.b} {
			for ; !b.on[at]; at = int(back[at]) {
				b.on[at] = true
			}
		}
	}
	return len(parts)
}

// spread gives every cell the number of the nearest part. It returns each cell's step back towards that part.
func (b Bitmap) spread(nearest []int32) (back []int32, meetings []meeting) {
	back = make([]int32, len(b.on))
	distance := make([]int32, len(b.on))
	var queue []int
	for i, on := range b.on {
		if on {
			queue = append(queue, i)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		for _, step := range sides {
			beside := b.point(at).Add(step)
			next := b.index(beside)
			switch {
			case !b.contains(beside.X, beside.Y):
			case nearest[next] == 0:
				nearest[next] = nearest[at]
				distance[next] = distance[at] + 1
				back[next] = int32(at)
				queue = append(queue, next)
			case nearest[next] != nearest[at]:
				meetings = append(meetings, meeting{at, next, distance[at] + distance[next]})
			}
		}
	}
	return back, meetings
}

// groups is a union-find: each number's parent, or 0 for a root.
type groups []int32

func (g groups) root(n int32) int32 {
	if g[n] == 0 {
		return n
	}
	g[n] = g.root(g[n])
	return g[n]
}

// merge reports whether the two were apart.
func (g groups) merge(a, b int32) bool {
	a, b = g.root(a), g.root(b)
	if a != b {
		g[max(a, b)] = min(a, b)
	}
	return a != b
}
