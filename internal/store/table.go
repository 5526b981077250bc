package store

import (
	"fmt"
	"hash/crc32"
	"strings"

	"github.com/snake/snake/game"
)

// A Mode is a way to play, with scores of its own.
type Mode string

// The modes.
const (
	Classic  Mode = "classic"
	Arcade   Mode = "arcade"
	Sprint   Mode = "sprint"
	Walls    Mode = "walls"
	Zen      Mode = "zen"
	Daily    Mode = "daily" // the table's level is then the date
	Campaign Mode = "campaign"
	Custom   Mode = "level" // a level file, or a built-in level with other settings

	Puzzle      Mode = "puzzle"
	DailyPuzzle Mode = "daily puzzle" // the table's level is the date
)

// IsPuzzle reports whether its games are known by their moves, and have no clock.
func (m Mode) IsPuzzle() bool { return m == Puzzle || m == DailyPuzzle }

// IsDaily reports whether its tables have a date for their level.
func (m Mode) IsDaily() bool { return m == Daily || m == DailyPuzzle }

// A Table is what games must share for their scores to be compared.
type Table struct {
	Mode      Mode   `json:"mode"`
	Level     string `json:"level"`
	Layout    string `json:"layout"` // a digest of the map and the goal, so that an edited level starts afresh
	Rows      int    `json:"rows"`
	Cols      int    `json:"cols"`
	Speed     int    `json:"speed"`
	Apples    int    `json:"apples"`
	Wrap      bool   `json:"wrap"`
	TailChase bool   `json:"tail_chase"`
}

// TableFor returns the table for games of a level.
func TableFor(mode Mode, level game.Level, speed int) Table {
	return Table{
		Mode: mode, Level: asStored(level.Name), Layout: layout(level), Rows: level.Rows, Cols: level.Cols, Speed: speed,
		Apples: max(level.Rules.Apples, 1), Wrap: level.Rules.Wrap, TailChase: level.Rules.TailChase,
	}
}

// asStored returns a name as it comes back from JSON, which has only UTF-8.
func asStored(name string) string { return string([]rune(name)) }

// layout is stored with every score, so it must never change.
func layout(level game.Level) string {
	var sum uint64
	add := func(kind uint64, cells ...game.Cell) {
		for _, c := range cells {
			// Adding mixed values makes the order of the cells irrelevant.
			mixed := (kind<<32 | uint64(max(c.Row, 1))<<16 | uint64(max(c.Col, 1))) * 0x9e3779b97f4a7c15
			sum += (mixed ^ mixed>>29) * 0xbf58476d1ce4e5b9
		}
	}
	add(uint64(level.Heading), level.Start)
	add(4, level.Walls...)
	for _, thing := range level.Things {
		add(digestKind(thing), thing.Cells()...)
	}
	return fmt.Sprintf("%016x", sum+uint64(level.Goal))
}

// firstKinds have numbers in the digest, after those of the four headings and of walls. Later kinds go by their names.
var firstKinds = map[game.Content]uint64{game.Apple: 5, game.Portal: 6, game.OneWayPortal: 7, game.RandomPortal: 8}

// digestKind also stands for where a portal leads, so that the same pads joined otherwise are another layout.
// A pair has one kind whichever of its pads comes first.
func digestKind(thing game.Thing) uint64 {
	number, ok := firstKinds[thing.Kind]
	if !ok {
		number = uint64(crc32.ChecksumIEEE([]byte(thing.Kind.String()))) + uint64(thing.Which)
	}
	if !thing.Kind.IsPad() {
		return number
	}
	var ends uint64
	for _, c := range thing.Ends() {
		ends += uint64(c.Row)<<12 | uint64(c.Col)
	}
	return ends<<5 | number
}

// HasRoomMidBoard reports whether a person's game on an open board starts in the middle.
// Earlier games from its corner have tables of their own.
func HasRoomMidBoard(rows, cols int) bool { return rows >= 5 && cols >= 8 }

// Settings describes the board and the rules, such as "18x30, speed 8, wrap".
func (t Table) Settings() string {
	parts := []string{fmt.Sprintf("%dx%d", t.Rows, t.Cols)}
	if !t.Mode.IsPuzzle() {
		parts = append(parts, fmt.Sprintf("speed %d", t.Speed))
	}
	if t.Apples > 1 {
		parts = append(parts, fmt.Sprintf("%d apples", t.Apples))
	}
	if t.Wrap {
		parts = append(parts, "wrap")
	}
	if t.TailChase {
		parts = append(parts, "tail chase")
	}
	isOpenBoard := (t.Mode == Classic || t.Mode == Arcade) && t.Level == "" && t.Layout == layout(game.Level{})
	if isOpenBoard && HasRoomMidBoard(t.Rows, t.Cols) {
		parts = append(parts, "from the corner")
	}
	return strings.Join(parts, ", ")
}
