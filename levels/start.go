package levels

import "github.com/snake/snake/game"

// A wallMap says where a level's walls are.
type wallMap struct {
	*game.Level
	blocked []bool
}

func newWallMap(level *game.Level) wallMap {
	m := wallMap{level, make([]bool, level.Rows*level.Cols)}
	for _, c := range level.Walls {
		m.block(c)
	}
	return m
}

func (m wallMap) block(c game.Cell) { m.blocked[(c.Row-1)*m.Cols+c.Col-1] = true }

func (m wallMap) open(c game.Cell) bool {
	return c.Row >= 1 && c.Row <= m.Rows && c.Col >= 1 && c.Col <= m.Cols && !m.blocked[(c.Row-1)*m.Cols+c.Col-1]
}

// chooseStart gives a level that names no start the first cell of its largest room that has no apple.
func chooseStart(level *game.Level) {
	m, largest := newWallMap(level), 0
	var room []game.Cell
	apples := newWallMap(&game.Level{Rows: level.Rows, Cols: level.Cols, Walls: level.Apples})
	for i := range m.blocked {
		first := game.Cell{Row: i/m.Cols + 1, Col: i%m.Cols + 1}
		if !m.open(first) || !apples.open(first) {
			continue
		}
		m.block(first)
		size := 0
		for room = append(room, first); len(room) > 0; room, size = room[1:], size+1 {
			for d := range game.Direction(4) {
				if next := room[0].Next(d); m.open(next) {
					m.block(next)
					room = append(room, next)
				}
			}
		}
		if size > largest {
			level.Start, largest = first, size
		}
	}
	faceOpenFloor(level)
}

// faceOpenFloor points the start along its longest free run.
func faceOpenFloor(level *game.Level) {
	m, longest := newWallMap(level), 0
	level.Heading = game.Right
	for d := range game.Direction(4) {
		run := 0
		for at := level.Start.Next(d); m.open(at); at = at.Next(d) {
			run++
		}
		if run > longest {
			level.Heading, longest = d, run
		}
	}
}

// faceRightIfOpen is for the start in a code. In Google Snake that always faces right.
func faceRightIfOpen(level *game.Level) {
	if level.Heading = game.Right; !newWallMap(level).open(level.Start.Next(game.Right)) {
		faceOpenFloor(level)
	}
}
