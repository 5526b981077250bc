package levels

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/readable"
)

var (
	// Like Google's editor, this ignores whatever follows the second number.
	itemStart  = regexp.MustCompile(`^(W|S|B|BARE=` + markItems() + `)(\d+),(\d+)`)
	spacedCell = regexp.MustCompile(`, (-?\d)`)
)

func markItems() (choices string) {
	for _, m := range marks {
		choices += "|" + strings.ToUpper(m.item)
	}
	return choices
}

// An itemReader reads the items of one code into a draft.
type itemReader struct {
	draft
	cells   map[string][]game.Cell // by kind, in their order and without repeats
	seen    map[item]bool
	heading *game.Direction // nil unless an item gives one
	skipped []string
}

type item struct {
	kind string
	at   game.Cell
}

func (r *itemReader) readAll(text string) error {
	r.cells, r.seen = map[string][]game.Cell{}, map[item]bool{}
	for word := range strings.FieldsSeq(spacedCell.ReplaceAllString(text, ",$1")) {
		if isComment(word) {
			break
		}
		if err := r.read(word); err != nil {
			return err
		}
	}
	return nil
}

func (r *itemReader) read(word string) error {
	if match := itemStart.FindStringSubmatch(strings.ToUpper(word)); match != nil {
		if rest := strings.ToUpper(word)[len(match[0]):]; strings.Trim(rest, ",.") != "" {
			r.skipped = append(r.skipped, rest)
		}
		return r.add(match)
	}
	// Items such as "wrap=yes" are our own.
	key, value := splitSetting(strings.ToLower(word))
	switch {
	case key == "heading":
		heading, err := parseHeading(value)
		r.heading = &heading
		return err
	case r.knows(key) && key != "size" && !isText(key):
		return r.set(key, value)
	}
	r.skipped = append(r.skipped, word)
	return nil
}

// add takes a match of itemStart.
func (r *itemReader) add(match []string) error {
	// Out of range, Atoi returns the greatest int.
	x, _ := strconv.Atoi(match[2])
	y, _ := strconv.Atoi(match[3])
	if x >= r.Level.Cols || y >= r.Level.Rows {
		return fmt.Errorf("%s is off the board; x runs from 0 to %d, and y from 0 to %d",
			readable.Quote(match[0]), r.Level.Cols-1, r.Level.Rows-1)
	}
	found := item{match[1], game.Cell{Row: y + 1, Col: x + 1}}
	if !r.seen[found] {
		r.seen[found] = true
		r.cells[found.kind] = append(r.cells[found.kind], found.at)
	}
	return nil
}

// things returns those that the items have placed.
func (r *itemReader) things() (things game.Things) {
	for _, m := range marks {
		for _, at := range r.cells[strings.ToUpper(m.item)] {
			things = append(things, m.at(at))
		}
	}
	return things
}

// placeStart starts where Google's editor does: at the first head, or with none, a quarter
// of the way along the middle row. If there is no room there, it chooses a start and returns false.
func (r *itemReader) placeStart() bool {
	level := &r.Level
	level.Start = game.Cell{Row: level.Rows/2 + 1, Col: level.Cols/4 + 1}
	if heads := r.cells["S"]; len(heads) > 0 {
		level.Start = heads[0]
	}
	faceRightIfOpen(level)
	if r.heading != nil {
		level.Heading = *r.heading
	}
	if isPlain(*level) {
		return true
	}
	trial := *level
	trial.Goal = 0 // one that is too high is no reason to move
	if _, err := game.New(trial, 0); err == nil {
		return true
	}
	chooseStart(level)
	return false
}

// isPlain holds for a level that the engine is sure to take, with all its floor in one room.
// That spares laying out a board, which may have millions of cells for a code of a few bytes.
func isPlain(level game.Level) bool {
	const maxWalls = 200 // as every pair is looked at
	if len(level.Walls) > maxWalls || min(level.Rows, level.Cols) < 3 || slices.Contains(level.Walls, level.Start) {
		return false
	}
	rest := game.Level{Name: level.Name, Rows: level.Rows, Cols: level.Cols, Walls: level.Walls}
	rest.Start, rest.Heading = level.Start, level.Heading
	if !reflect.DeepEqual(level, rest) {
		return false
	}
	// Walls that do not touch, even by a corner, cannot shut anything off.
	for i, a := range level.Walls {
		for _, b := range level.Walls[:i] {
			if max(a.Row-b.Row, b.Row-a.Row, a.Col-b.Col, b.Col-a.Col) < 2 {
				return false
			}
		}
	}
	return true
}

func skippedItems(items []string) string {
	const kinds = "an item is W (wall), A (apple), S (head) or B (box) and then x,y from 0, such as W3,0"
	if len(items) == 1 {
		return fmt.Sprintf("%s is skipped; %s", readable.Quote(items[0]), kinds)
	}
	return fmt.Sprintf("%s and %d more are skipped; %s", readable.Quote(items[0]), len(items)-1, kinds)
}
