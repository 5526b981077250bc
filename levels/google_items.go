package levels

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/readable"
)

var (
	// Like Google's editor, this ignores whatever follows the second number.
	placedItem = regexp.MustCompile(`^([A-Z]|[A-Z-]+=)(\d+),(\d+)[,.]*(.*)`)
	spacedCell = regexp.MustCompile(`, (-?\d)`)
)

// A codeReader reads the items of one code into a draft.
type codeReader struct {
	source
	draft
	line    int
	items   strings.Builder
	isSeen  map[string]bool
	head    game.Cell       // the first, if there is any
	things  game.Things     // which come after the portals
	heading *game.Direction // nil unless an item gives one
	skipped []string
}

func (r *codeReader) entry() (Entry, error) {
	level := &r.Level
	r.Format, r.isSeen = formatGoogle, map[string]bool{}
	if min(level.Rows, level.Cols) < 1 || max(level.Rows, level.Cols) > game.MaxSide {
		return r.Entry, r.errorf(r.line, "the size is %dx%d; each side must be from 1 to the limit of %d", level.Cols, level.Rows, game.MaxSide)
	}
	items, _ := cutRemark(r.items.String())
	for word := range strings.FieldsSeq(spacedCell.ReplaceAllString(items, ",$1")) {
		if err := r.read(word); err != nil {
			return r.Entry, r.errorf(r.line, "%v", err)
		}
	}
	if len(r.skipped) > 0 {
		const kinds = "of the items of Google Snake, only W (wall), A (apple) and S (head) are read, with x,y from 0, as in W3,0"
		more := when(len(r.skipped) > 1, fmt.Sprintf("and %d more are", len(r.skipped)-1))
		r.warn(r.errorf(r.line, "%s %s skipped; %s", readable.Quote(r.skipped[0]), cmp.Or(more, "is"), kinds))
	}
	level.Things = append(level.Things, r.things...)
	// With no head, Google's editor starts a quarter of the way along the middle row.
	level.Start = cmp.Or(r.head, game.Cell{Row: level.Rows/2 + 1, Col: level.Cols/4 + 1})
	faceRightIfOpen(level)
	level.Heading = *cmp.Or(r.heading, &level.Heading)
	// Most codes need no mending, and so have their board laid out only once.
	err := r.checkPlayable(*level, r.line)
	if err != nil {
		r.mend()
		err = r.checkPlayable(*level, r.line)
	}
	return r.Entry, cmp.Or(r.checkRival(*level, r.line), err)
}

// mend chooses another start if there is no room at that one, and drops the apples that are out of reach.
func (r *codeReader) mend() {
	lost, err := dropApplesOutOfReach(&r.Level)
	if err != nil {
		chooseStart(&r.Level)
		lost, _ = dropApplesOutOfReach(&r.Level) // the caller checks the whole level
	}
	if err != nil && r.head != (game.Cell{}) {
		r.warn(r.errorf(r.line, "there is no room for the snake at S%s, so it starts at %s", codeCell(r.head), codeCell(r.Level.Start)))
	}
	for _, at := range lost {
		r.warn(r.errorf(r.line, "the snake cannot reach the apple A%s, so it is left out", codeCell(at)))
	}
}

func (r *codeReader) read(word string) (err error) {
	// Items such as "wrap=yes" are our own.
	key, value := splitSetting(strings.ToLower(word))
	switch match := placedItem.FindStringSubmatch(strings.ToUpper(word)); {
	case key == "heading":
		r.heading = new(game.Direction)
		*r.heading, err = parseHeading(value)
	case key != "" && r.knows(key) && key != "size" && !isText(key):
		err = r.set(key, value)
	case match != nil:
		err = r.place(match[1], cellOf(match[3], match[2]), word, match[4])
	default:
		r.skipped = append(r.skipped, word)
	}
	return err
}

// place takes the parts of a word that matches placedItem.
func (r *codeReader) place(kind string, fromZero game.Cell, word, rest string) error {
	level, at := &r.Level, game.Cell{Row: fromZero.Row + 1, Col: fromZero.Col + 1}
	thing := slices.IndexFunc(marks, func(m mark) bool { return strings.EqualFold(m.item, kind) })
	switch {
	case thing < 0 && kind != "W" && kind != "S" && kind != "BARE=":
		rest = word
	case !at.IsWithin(level.Rows, level.Cols):
		return fmt.Errorf("%s is off the board; x runs from 0 to %d, and y from 0 to %d", readable.Quote(word), level.Cols-1, level.Rows-1)
	case r.isSeen[kind+codeCell(at)]:
	case kind == "W":
		level.Walls = append(level.Walls, at)
	case kind == "S":
		r.head = cmp.Or(r.head, at)
	case kind == "BARE=":
		level.Bare = append(level.Bare, at)
	default:
		r.things = append(r.things, marks[thing].at(at))
	}
	r.isSeen[kind+codeCell(at)] = true
	r.skipped = append(r.skipped, strings.Fields(rest)...)
	return nil
}

func codeCell(c game.Cell) string { return fmt.Sprintf("%d,%d", c.Col-1, c.Row-1) }
