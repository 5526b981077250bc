package levels

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/readable"
)

var (
	// Like Google's editor, this ignores whatever follows the second number.
	placedItem = regexp.MustCompile(`^(W|S|B|BARE=` + markItems() + `)(\d+),(\d+)[,.]*(.*)`)
	spacedCell = regexp.MustCompile(`, (-?\d)`)
)

func markItems() (choices string) {
	for _, m := range marks {
		choices += "|" + strings.ToUpper(m.item)
	}
	return choices
}

// A codeReader reads the items of one code into a draft.
type codeReader struct {
	source
	draft
	line    int
	items   strings.Builder
	cells   map[string][]game.Cell // by kind, in their order and without repeats
	seen    map[item]bool
	heading *game.Direction // nil unless an item gives one
	skipped []string
}

type item struct {
	kind string
	at   game.Cell
}

func (r *codeReader) entry() (Entry, error) {
	level := &r.Level
	r.Format, r.cells, r.seen = formatGoogle, map[string][]game.Cell{}, map[item]bool{}
	if min(level.Rows, level.Cols) < 1 || max(level.Rows, level.Cols) > game.MaxSide {
		return r.Entry, r.errorf(r.line, "the size is %dx%d; each side must be from 1 to the limit of %d", level.Cols, level.Rows, game.MaxSide)
	}
	items, _ := cutRemark(r.items.String())
	for word := range strings.FieldsSeq(spacedCell.ReplaceAllString(items, ",$1")) {
		if err := r.read(word); err != nil {
			return r.Entry, r.errorf(r.line, "%v", err)
		}
	}
	r.warnOfSkipped()
	level.Walls, level.Bare = r.cells["W"], r.cells["BARE="]
	for _, m := range marks {
		for _, at := range r.cells[strings.ToUpper(m.item)] {
			level.Things = append(level.Things, m.at(at))
		}
	}
	r.placeStart()
	// Most codes need no mending, and so have their board laid out only once.
	if r.checkPlayable(*level, r.line) == nil {
		return r.Entry, r.checkRival(*level, r.line)
	}
	for _, at := range r.mend() {
		r.warn(r.errorf(r.line, "the snake cannot reach the apple A%s, so it is left out", codeCell(at)))
	}
	return r.Entry, cmp.Or(r.checkRival(*level, r.line), r.checkPlayable(*level, r.line))
}

func (r *codeReader) read(word string) error {
	if match := placedItem.FindStringSubmatch(strings.ToUpper(word)); match != nil {
		return r.place(match)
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

// place takes a match of placedItem.
func (r *codeReader) place(match []string) error {
	kind, fromZero, rest := match[1], cellOf(match[3], match[2]), match[4]
	if fromZero.Row >= r.Level.Rows || fromZero.Col >= r.Level.Cols {
		const offBoard = "%s is off the board; x runs from 0 to %d, and y from 0 to %d"
		return fmt.Errorf(offBoard, readable.Quote(match[0]), r.Level.Cols-1, r.Level.Rows-1)
	}
	if rest != "" {
		r.skipped = append(r.skipped, rest)
	}
	at := game.Cell{Row: fromZero.Row + 1, Col: fromZero.Col + 1}
	if !r.seen[item{kind, at}] {
		r.seen[item{kind, at}] = true
		r.cells[kind] = append(r.cells[kind], at)
	}
	return nil
}

func (r *codeReader) warnOfSkipped() {
	if len(r.skipped) > 0 {
		const kinds = "an item is W (wall), A (apple), S (head) or B (box) and then x,y from 0, such as W3,0"
		more := when(len(r.skipped) > 1, fmt.Sprintf("and %d more are", len(r.skipped)-1))
		r.warn(r.errorf(r.line, "%s %s skipped; %s", readable.Quote(r.skipped[0]), cmp.Or(more, "is"), kinds))
	}
	if len(r.cells["B"]) > 0 {
		r.warn(r.errorf(r.line, `the boxes of Google Snake follow other rules, so their cells are floor; ours are "box=x,y"`))
	}
}

// placeStart starts where Google's editor does: at the first head, or with none, a quarter
// of the way along the middle row.
func (r *codeReader) placeStart() {
	level, heads := &r.Level, r.cells["S"]
	level.Start = game.Cell{Row: level.Rows/2 + 1, Col: level.Cols/4 + 1}
	if len(heads) > 0 {
		level.Start = heads[0]
	}
	faceRightIfOpen(level)
	if r.heading != nil {
		level.Heading = *r.heading
	}
}

// mend chooses another start if there is no room at that one. It drops the apples that are out of reach, and returns them.
func (r *codeReader) mend() (lost []game.Cell) {
	level, heads := &r.Level, r.cells["S"]
	if lost, err := dropApplesOutOfReach(level); err == nil {
		return lost
	}
	chooseStart(level)
	if len(heads) > 0 {
		r.warn(r.errorf(r.line, "there is no room for the snake at S%s, so it starts at %s", codeCell(heads[0]), codeCell(level.Start)))
	}
	lost, _ = dropApplesOutOfReach(level) // the caller checks the whole level
	return lost
}

func codeCell(c game.Cell) string { return fmt.Sprintf("%d,%d", c.Col-1, c.Row-1) }
