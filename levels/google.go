package levels

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/plain"
)

// A Google Snake level is one line, such as "10x9 W3,0 A7,4 S2,2": the width
// and the height, and then items at x,y, counted from 0 at the top left.
var (
	codePattern  = regexp.MustCompile(`(?i)^\d+ ?[x×] ?\d+(?:$|\s+[a-z]-?\d+,)`)
	codeSize     = regexp.MustCompile(`(?i)^(\d+) ?[x×] ?(\d+)(?:$|\s)`)
	codeItem     = regexp.MustCompile(`^([A-Z])(-?\d+),(-?\d+)$`)
	labelledCode = regexp.MustCompile(`[\s"'“]([1-9]\d*x\d+ [WAS]\d+,\d)`)
	codeRest     = regexp.MustCompile(`^\d+($| [WAS]\d| [a-z-]+=)`) // of a number, and the items after it
	wholeExtra   = regexp.MustCompile(`=.*(\d|yes|no|up|down|left|right)$`)
	codeExtra    = regexp.MustCompile(`^[a-z-]+=[\w,]+$`)
)

const (
	itemLetters = "WASB"
	bareItem    = 'Z' // stands for "bare=" once that has been read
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
	first, last, isNumbered := 0, 0, false
	for number, line := range s.lines() {
		if isComment(line) {
			continue
		}
		line = codeIn(line)
		word, _, _ := strings.Cut(line, " ")
		isItem, isNumber := codeItem.MatchString(word), strings.Trim(line, "0123456789") == ""
		switch isNext := first != 0 && number == last+1 && !codeSize.MatchString(line); {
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

// codes reads every code. Titles and remarks may stand between them.
func (s source) codes() (entries []Entry, err error) {
	for number, line := range s.codeLines {
		if !codeSize.MatchString(line) {
			return nil, s.errorf(number, "found %s; a code opens with WIDTHxHEIGHT, and has no blank line in it", plain.Quote(line))
		}
		if len(entries) == maxCases {
			return nil, s.tooManyCases(number)
		}
		entry, err := s.code(number, line)
		if err != nil {
			return nil, err
		}
		entries = append(entries, entry)
	}
	numberCases(entries)
	return entries, nil
}

func (s source) code(number int, line string) (Entry, error) {
	entry := Entry{File: s.name, Line: number, Format: formatGoogle}
	level, size := &entry.Level, codeSize.FindStringSubmatch(line)
	// Out of range, Atoi returns the greatest int.
	level.Cols, _ = strconv.Atoi(size[1])
	level.Rows, _ = strconv.Atoi(size[2])
	if level.Name = s.title(); min(level.Rows, level.Cols) < 1 || max(level.Rows, level.Cols) > game.MaxSide {
		return entry, s.errorf(number, "the size is %s; each side must be from 1 to the limit of %d", plain.Quote(strings.TrimSpace(size[0])), game.MaxSide)
	}
	items, extras, err := readItems(strings.ToUpper(line[len(size[0]):]), level)
	if err != nil {
		return entry, s.errorf(number, "%v", err)
	}
	warn := func(cause string) { entry.Warnings = append(entry.Warnings, s.errorf(number, "%s", cause)) }
	if len(items['B']) > 0 {
		warn("this game has no boxes, so their cells are floor")
	}
	level.Walls = items['W']
	if heads := items['S']; len(heads) > 0 {
		level.Start = heads[len(heads)-1]
		if slices.Contains(level.Walls, level.Start) {
			return entry, s.errorf(number, "the head S%d,%d is in a wall", level.Start.Col-1, level.Start.Row-1)
		}
		faceRightIfOpen(level)
	} else {
		chooseStart(level)
	}
	level.Bare = items[bareItem]
	if entry, err = withExtras(entry, extras); err != nil {
		return entry, s.errorf(number, "%v", err)
	}
	g, err := game.New(*level, 0)
	if err != nil {
		return entry, s.errorf(number, "%v", err)
	}
	level.Apples = slices.DeleteFunc(items['A'], func(c game.Cell) bool {
		cutOff := g.At(c) == game.Wall || g.At(c) == game.Sealed || g.IsBare(c)
		if cutOff && len(entry.Warnings) < 10 {
			warn(fmt.Sprintf("the snake cannot reach the apple A%d,%d, so it is left out", c.Col-1, c.Row-1))
		}
		return cutOff
	})
	return entry, nil
}

// withExtras applies the items such as "wrap=yes", which are our own.
func withExtras(entry Entry, extras []string) (_ Entry, err error) {
	d := draft{Entry: entry}
	for i := 0; i < len(extras) && err == nil; i++ {
		switch key, value := splitSetting(extras[i]); {
		case key == "heading":
			d.Level.Heading, err = parseHeading(value)
		case key == "size" || isText(key):
			err = fmt.Errorf("a code has no item %s", plain.Quote(key))
		default:
			err = d.set(key, value)
		}
	}
	return d.Entry, err
}

// readItems returns the cells of each letter, without repeats, and the items that are settings.
func readItems(text string, level *game.Level) (items map[byte][]game.Cell, extras []string, err error) {
	items, seen := map[byte][]game.Cell{}, make([]uint8, level.Rows*level.Cols) // a bit for each letter
	for item := range strings.FieldsSeq(strings.ReplaceAll(text, ", ", ",")) {
		if isComment(item) {
			break
		}
		letters := itemLetters
		if cell, isBare := strings.CutPrefix(item, "BARE="); isBare {
			item, letters = string(bareItem)+cell, string(bareItem)
		} else if strings.Contains(item, "=") {
			extras = append(extras, strings.ToLower(item))
			continue
		}
		match := codeItem.FindStringSubmatch(item)
		if match == nil || !strings.ContainsAny(match[1], letters) {
			return nil, nil, fmt.Errorf("found %s; expected W (wall), A (apple), S (head) or B (box) and then x,y, such as W3,0", plain.Quote(item))
		}
		x, _ := strconv.Atoi(match[2])
		y, _ := strconv.Atoi(match[3])
		if min(x, y) < 0 || x >= level.Cols || y >= level.Rows {
			return nil, nil, fmt.Errorf("%s is off the board; x runs from 0 to %d, and y from 0 to %d", plain.Quote(item), level.Cols-1, level.Rows-1)
		}
		if at, bit := y*level.Cols+x, uint8(1)<<strings.IndexByte(itemLetters+string(bareItem), item[0]); seen[at]&bit == 0 {
			seen[at] |= bit
			items[item[0]] = append(items[item[0]], game.Cell{Row: y + 1, Col: x + 1})
		}
	}
	return items, extras, nil
}
