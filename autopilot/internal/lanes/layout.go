package lanes

import "github.com/snake/snake/game"

// A band is two or three neighbouring rows, or columns, with the same walls.
type band struct{ first, last int }

// layOut builds the lanes, or returns nil if the floor is not one connected
// piece made of whole blocks.
func layOut(b *game.Board) *grid {
	rows, cols := b.Size()
	floor := func(row, col int) bool {
		content := b.At(game.Cell{Row: row, Col: col})
		return content != game.Wall && content != game.Sealed
	}
	across := cutBands(rows, cols, floor)
	down := cutBands(cols, rows, func(col, row int) bool { return floor(row, col) })
	if across == nil || down == nil {
		return nil
	}
	g := &grid{
		rows: rows, cols: cols, at: make([]junction, (rows+2)*(cols+2)),
		twinOf: map[spot]game.Cell{}, spotOf: map[game.Cell]spot{},
	}
	for _, r := range across {
		for _, c := range down {
			if floor(r.first, c.first) {
				g.addRing(r, c)
			}
		}
	}
	g.addSwitches()
	g.nameRegions(off)
	g.nameRegions(on)
	g.markWideFaces()
	if !g.connected(g.spot(b.Head())) {
		return nil
	}
	return g
}

// cutBands cuts each run of like lines into twos, with a three in the middle
// of an odd run, where it costs the fewest moves. It returns nil if a line with
// floor is unlike both its neighbours.
func cutBands(lines, width int, floor func(line, along int) bool) []band {
	alike := func(a, b int) bool {
		for i := 1; i <= width; i++ {
			if floor(a, i) != floor(b, i) {
				return false
			}
		}
		return true
	}
	const allWall = 0 // the line before the first
	var bands []band
	for first, end := 1, 1; first <= lines; first = end {
		for end <= lines && alike(first, end) {
			end++
		}
		if end-first == 1 && !alike(first, allWall) {
			return nil
		}
		for line := first; line+1 < end; {
			next := line + 2
			if (end-line)%2 == 1 && next+1 >= (first+end)/2 {
				next++
			}
			bands = append(bands, band{line, next - 1})
			line = next
		}
	}
	return bands
}

func (g *grid) addRing(rows, cols band) {
	c := game.Cell{Row: rows.first, Col: cols.first}
	height, width := rows.last-rows.first, cols.last-cols.first
	for d, steps := range [4]int{game.Right: width, game.Down: height, game.Left: width, game.Up: height} {
		for range steps {
			next := c.Next(game.Direction(d))
			from, to := spot(c.Row)*g.stride()+spot(c.Col), spot(next.Row)*g.stride()+spot(next.Col)
			g.at[from].row, g.at[from].col = int16(c.Row), int16(c.Col)
			g.at[from].out[off], g.at[to].in[off] = to, from
			g.capacity++
			c = next
		}
	}
	if height == 2 && width == 2 {
		corner := g.spot(game.Cell{Row: rows.last, Col: cols.last})
		centre := game.Cell{Row: rows.first + 1, Col: cols.first + 1}
		g.twinOf[corner], g.spotOf[centre] = centre, corner
	}
}

// addSwitches joins every two ring edges that run side by side. Rings turn
// clockwise, so the other ring is on the left. A twin gets no switch, because
// its stand-in is not beside it.
func (g *grid) addSwitches() {
	leftOf := map[spot]spot{1: -g.stride(), g.stride(): 1, -1: g.stride(), -g.stride(): -1}
	for i := range g.at {
		from, to := spot(i), g.at[i].out[off]
		if to == 0 {
			continue
		}
		left := leftOf[to-from]
		partner, across := to+left, from+left
		if g.at[partner].out[off] == across && !g.anyTwin(from, to, partner, across) {
			g.at[from].partner, g.at[from].out[on], g.at[across].in[on] = partner, across, from
		}
	}
}

func (g *grid) anyTwin(spots ...spot) bool {
	for _, at := range spots {
		if _, ok := g.twinOf[at]; ok {
			return true
		}
	}
	return false
}

// nameRegions numbers the regions that moves of one kind leave. They are the
// rings that moves of the other kind go round.
func (g *grid) nameRegions(kind int) {
	for first := range g.at {
		if !g.isLane(spot(first)) || g.at[first].region[kind] != 0 {
			continue
		}
		g.regions++
		for j := &g.at[first]; j.region[kind] == 0; {
			j.region[kind] = int32(g.regions)
			if j.partner == 0 {
				j = &g.at[j.out[off]]
			} else {
				j = &g.at[j.out[1-kind]]
			}
		}
	}
}

func (g *grid) markWideFaces() {
	const largestRing = 8
	sizes := make([]int32, g.regions+1)
	for _, j := range g.at {
		sizes[j.region[off]]++
	}
	for i := range g.at {
		g.at[i].wideFace = sizes[g.at[i].region[off]] > largestRing
	}
}

func (g *grid) connected(start spot) bool {
	count := 0
	g.flood(start, make([]bool, len(g.at)), func(spot) bool { count++; return true })
	return count == g.capacity
}

// flood visits spots in order of their distance along the lanes, until visit
// returns false. It leaves seen, which must be all false, as it found it.
func (g *grid) flood(start spot, seen []bool, visit func(spot) bool) {
	queue := []spot{start}
	seen[start] = true
	for i := 0; i < len(queue) && visit(queue[i]); i++ {
		for _, to := range g.at[queue[i]].out {
			if to != 0 && !seen[to] {
				seen[to] = true
				queue = append(queue, to)
			}
		}
	}
	for _, at := range queue {
		seen[at] = false
	}
}
