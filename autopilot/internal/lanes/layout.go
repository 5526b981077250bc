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
	if !g.connect(b) {
		return nil
	}
	g.nameRegions(off)
	g.nameRegions(on)
	g.markWideFaces()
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
			from, to := g.index(c), g.index(next)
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
	for from := range spot(len(g.at)) {
		if g.isLane(from) {
			g.addSwitch(from, game.Cell.Next)
		}
	}
}

// facing returns the ends of the ring edge beside the one that leaves a spot, if there is one.
func (g *grid) facing(from spot, neighbor func(game.Cell, game.Direction) game.Cell) (partner, across spot) {
	to, ahead := g.at[from].out[off], game.Right
	for g.cell(from).Next(ahead) != g.cell(to) {
		ahead++
	}
	partner, across = g.index(neighbor(g.cell(to), ahead.TurnLeft())), g.index(neighbor(g.cell(from), ahead.TurnLeft()))
	if g.at[partner].out[off] != across || g.anyTwin(from, to, partner, across) {
		return 0, 0
	}
	return partner, across
}

// addSwitch adds one half of a switch: the move across it from one side.
func (g *grid) addSwitch(from spot, neighbor func(game.Cell, game.Direction) game.Cell) {
	if partner, across := g.facing(from, neighbor); partner != 0 {
		g.at[from].partner, g.at[from].out[on], g.at[across].in[on] = partner, across, from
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

// connect reports whether the lanes are one piece. Where the edges wrap, it
// adds one switch across them for each piece that has no other way in. A second
// would make a loop round the torus, for which the safety test does not hold.
func (g *grid) connect(b *game.Board) bool {
	seen := make([]bool, len(g.at))
	var reached []spot
	reach := func(start spot) {
		first := len(reached)
		g.flood(start, seen, func(at spot) bool { reached = append(reached, at); return true })
		for _, at := range reached[first:] {
			seen[at] = true
		}
	}
	reach(g.spot(b.Head()))
	for i := 0; i < len(reached) && len(reached) < g.capacity; i++ {
		if partner, _ := g.facing(reached[i], b.Neighbor); partner != 0 && !seen[partner] {
			for _, from := range [...]spot{reached[i], partner} {
				g.addSwitch(from, b.Neighbor)
				g.at[from].wraps = true
			}
			reach(partner)
		}
	}
	return len(reached) == g.capacity
}

// flood visits spots in order of their distance along the lanes, until visit
// returns false. It keeps out of the spots that are set in seen, and leaves that as it was.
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
