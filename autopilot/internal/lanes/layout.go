package lanes

import (
	"github.com/snake/snake/autopilot/internal/floor"
	"github.com/snake/snake/autopilot/internal/track"
	"github.com/snake/snake/game"
)

// layOut builds the lanes of a track: the cycle's own edges, and both ways across each of its cuts.
func layOut(t *track.Track, pattern floor.Pattern) *grid {
	f := t.Floor
	g := &grid{
		rows: f.Rows, cols: f.Cols, at: make([]junction, (f.Rows+2*margin)*(f.Cols+margin)), capacity: len(t.Cycle),
		first: game.Cell{Row: f.Rows, Col: f.Cols},
	}
	g.strides = [4]spot{game.Right: 1, game.Down: g.stride(), game.Left: -1, game.Up: -g.stride()}
	lane := func(from, to floor.Node, kind int) {
		c, next := f.Cell(from), f.Cell(to)
		j := &g.at[g.index(c)]
		j.row, j.col = int16(c.Row), int16(c.Col)
		j.way[kind], _ = f.Way(from, to)
		j.out[kind], g.at[g.index(next)].in[kind] = g.index(next), g.index(c)
		g.first = game.Cell{Row: min(g.first.Row, c.Row), Col: min(g.first.Col, c.Col)}
		g.last = game.Cell{Row: max(g.last.Row, c.Row), Col: max(g.last.Col, c.Col)}
		g.wraps = g.wraps || c.Next(j.way[kind]) != next
	}
	for i, cut := range findCuts(t, pattern) {
		from := t.Cycle[i]
		g.at[g.index(f.Cell(from))].place = int32(i)
		if cut.partner == 0 {
			lane(from, t.After(from), off)
			continue
		}
		lane(from, t.After(cut.partner), int(cut.side))
		lane(from, t.After(from), int(1-cut.side))
		g.at[g.index(f.Cell(from))].partner = g.index(f.Cell(cut.partner))
	}
	g.hasWalls = len(t.Cycle)+len(t.Twins) < (g.last.Row-g.first.Row+1)*(g.last.Col-g.first.Col+1)
	g.addCorners(t)
	g.nameRegions(off)
	g.isTree = g.hasWalls && g.regions == 1 && len(t.Twins) == 0
	g.nameRegions(on)
	g.noteRegions()
	g.noteSurroundings()
	return g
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

// noteRegions says which regions each junction leads into, and whether they are wide.
func (g *grid) noteRegions() {
	const largestRing = 8
	sizes := make([]int32, g.regions+1)
	for i := range g.at {
		sizes[g.at[i].region[off]]++
		sizes[g.at[i].region[on]]++
	}
	for i := range g.at {
		j := &g.at[i]
		for kind, to := range j.out {
			j.enters[kind] = g.at[to].region[kind]
			j.wide[kind] = sizes[j.enters[kind]] > largestRing
		}
	}
}

// flood visits spots in order of their distance along the lanes, until visit
// returns false. It needs seen to be all false, and leaves it so.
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
