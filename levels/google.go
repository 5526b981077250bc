package levels

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/readable"
)

// A Google Snake level is one line, such as "10x9 W3,0 A7,4 S2,2": the width
// and the height, and then items at x,y, counted from 0 at the top left.
var (
	codePattern  = regexp.MustCompile(`(?i)^\d+ ?[x×] ?\d+(?:$|\s+[a-z]-?\d+,|\s.*\s[WASB]\d+,\d)`)
	codeSize     = regexp.MustCompile(`(?i)^(\d+) ?[x×] ?(\d+)(?:$|\s)`)
	codeItem     = regexp.MustCompile(`^([A-Z])(-?\d+),(-?\d+)$`)
	labelledCode = regexp.MustCompile(`[\s"'“]([1-9]\d*x\d+ [WAS]\d+,\d)`)
	codeRest     = regexp.MustCompile(`^\d+($| [WAS]\d| [a-z-]+=)`) // of a number, and the items after it
	wholeExtra   = regexp.MustCompile(`=.*(\d|yes|no|up|down|left|right|random)$`)
	codeExtra    = regexp.MustCompile(`^[a-z-]+=[\w,]+$`)
)

// codeWrapping is what a chat, a spreadsheet or a shell puts round a code.
const codeWrapping = "`\"'“”>| \t"

// codeIn returns a line from where its code starts, which may be behind a name or a command.
func codeIn(line string) string {
	line = strings.Trim(line, codeWrapping)
	if at := labelledCode.FindStringSubmatchIndex(line[:min(len(line), 200)]); at != nil && !codeSize.MatchString(line) {
		return line[at[2]:]
	}
	return line
}

// isCode holds for a line that has a code with at least one item.
func isCode(line string) bool {
	return strings.Contains(line, ",") && strings.ContainsAny(line, "xX×") && !isComment(line) && codePattern.MatchString(codeIn(line))
}

// codeLines yields each code whole, also one that a chat or a window has broken into lines.
func (s source) codeLines(yield func(int, string) bool) {
	var code strings.Builder
	first := 0
	last := 0
	isNumbered := false
	for number, line := range s.lines() {
		if isComment(line) {
			continue
		}
		line = codeIn(line)
		word, _, _ := strings.Cut(line, " ")
		isItem, isNumber := codeItem.MatchString(word), strings.Trim(line, "0123456789") == ""
		isNext := first != 0 && number == last+1 && !codeSize.MatchString(line)
		switch {
		case isNext && (isItem || codeExtra.MatchString(word) && !endsInWord(code.String())):
			code.WriteString(" ")
		case isNext && (endsInWord(code.String()) || codeRest.MatchString(line) && (!isNumber || !isNumbered)):
		case !isItem && !codeSize.MatchString(line):
			isNumbered = isNumbered || isNumber && line != ""
			continue
		case first != 0 && !yield(first, code.String()):
			return
		default:
			code.Reset()
			first = number
		}
		code.WriteString(line)
		last = number
	}
	if first != 0 {
		yield(first, code.String())
	}
}

// endsInWord holds for a code whose last item has been cut short.
func endsInWord(code string) bool {
	word := code[strings.LastIndexByte(code, ' ')+1:]
	return word != code && !strings.ContainsAny(code[max(len(code)-80, 0):], "#;/") && !codeItem.MatchString(strings.ToUpper(word)) && !wholeExtra.MatchString(word)
}

// codes reads the codes that are asked for. Titles and remarks may stand between them.
func (s source) codes(o Options) (entries []Entry, err error) {
	var codes []string
	var boards []extent
	for number, line := range s.codeLines {
		if !codeSize.MatchString(line) {
			return nil, s.errorf(number, "found %s; a code opens with WIDTHxHEIGHT, and has no blank line in it", readable.Quote(line))
		}
		if len(codes) == maxCases {
			return nil, s.tooManyCases(number)
		}
		codes = append(codes, line)
		boards = append(boards, codeExtent(number, line))
	}
	first, end, err := s.chosen(o, len(codes))
	if err != nil {
		return nil, err
	}
	if err := s.checkCells(boards[first:end]); err != nil {
		return nil, err
	}
	for i := first; i < end; i++ {
		entry, err := s.code(boards[i], codes[i])
		if err != nil {
			return nil, err
		}
		entry.Level.Name += caseName(i, len(codes))
		entries = append(entries, entry)
	}
	s.warnOfSettings(entries, boards, first)
	return entries, nil
}

func codeExtent(number int, code string) extent {
	size := codeSize.FindStringSubmatch(code)
	// Out of range, Atoi returns the greatest int.
	cols, _ := strconv.Atoi(size[1])
	rows, _ := strconv.Atoi(size[2])
	return extent{line: number, rows: rows, cols: cols}
}

func (s source) code(board extent, line string) (Entry, error) {
	number := board.line
	r := itemReader{draft: draft{Entry: Entry{File: s.name, Line: number, Format: formatGoogle}}}
	level, size := &r.Level, codeSize.FindString(line)
	level.Name = s.title()
	level.Rows, level.Cols = board.rows, board.cols
	if min(level.Rows, level.Cols) < 1 || max(level.Rows, level.Cols) > game.MaxSide {
		return Entry{}, s.errorf(number, "the size is %s; each side must be from 1 to the limit of %d",
			readable.Quote(strings.TrimSpace(size)), game.MaxSide)
	}
	if err := r.readAll(line[len(size):]); err != nil {
		return Entry{}, s.errorf(number, "%v", err)
	}
	if len(r.skipped) > 0 {
		r.warn(s.errorf(number, "%s", skippedItems(r.skipped)))
	}
	if len(r.cells["B"]) > 0 {
		r.warn(s.errorf(number, `the boxes of Google Snake follow other rules, so their cells are floor; ours are "box=x,y"`))
	}
	level.Walls, level.Bare = r.cells["W"], r.cells["BARE="]
	level.Things = append(level.Things, r.things().Without(game.Apple)...)
	isPuzzle := level.Puzzle
	level.Puzzle = false // until it has its apples
	if heads := r.cells["S"]; !r.placeStart() && len(heads) > 0 {
		r.warn(s.errorf(number, "there is no room for the snake at S%s, so it starts at %s",
			codeCell(heads[0]), codeCell(level.Start)))
	}
	if err := s.checkRival(*level, number); err != nil {
		return Entry{}, err
	}
	apples := r.things().CellsOf(game.Apple)
	isOnWall := func(at game.Cell) bool { return r.seen[item{"W", at}] }
	if isPlain(*level) && !isPuzzle && !slices.ContainsFunc(apples, isOnWall) {
		level.Things = r.things()
		return r.Entry, nil
	}
	g, err := game.New(*level, 0)
	if err != nil {
		return Entry{}, s.errorf(number, "%v", err)
	}
	for _, at := range apples {
		if g.At(at).Blocks() || g.IsBare(at) {
			r.warn(s.errorf(number, "the snake cannot reach the apple A%s, so it is left out", codeCell(at)))
		} else {
			level.Things = append(level.Things, game.Thing{Kind: game.Apple, At: at})
		}
	}
	level.Puzzle = isPuzzle
	if isPuzzle {
		return r.Entry, s.checkPlayable(*level, number)
	}
	return r.Entry, nil
}

func codeCell(c game.Cell) string { return fmt.Sprintf("%d,%d", c.Col-1, c.Row-1) }

// warnOfSettings is for a setting on a line of its own, which would pass for a title. It goes to the code above.
// The entries are of those boards, from the first on.
func (s source) warnOfSettings(entries []Entry, boards []extent, first int) {
	owner := 0
	for number, line := range s.lines() {
		if owner+1 < len(boards) && boards[owner+1].line == number {
			owner++
		}
		if owner < first || owner >= first+len(entries) {
			continue
		}
		word, _, _ := strings.Cut(line, " ")
		if !isCode(line) && !codeExtra.MatchString(word) && looseSetting.MatchString(line) {
			const advice = `a code has its settings at its end, as in "wrap=yes"`
			entries[owner-first].warn(s.errorf(number, "%s is passed over; %s", readable.Quote(line), advice))
		}
	}
}
