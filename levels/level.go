package levels

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/levels/internal/grid"
)

// Version is the one in which levels and recordings are written.
// Version 1, which is still read, has no bare cells, modes or duels, version 2 no portals, and version 3 no colours.
const Version = 4

var header = regexp.MustCompile(`(?i)^[>\s\x60]*snake\s+(level|recording)\s+v?(\d+)\s*(?:$|#|;|//)`)

// A levelReader reads a level or a recording: a header, settings, a map, and in a recording the moves.
// It also reads the settings beside a grid.
type levelReader struct {
	source
	draft
	version      int // or 0 with no header
	headerLine   int
	lineOf       map[string]int // by setting
	portalLines  []int
	drawn        grid.Map
	wall         string // the marks that the user has chosen
	comments     strings.Builder
	rivalSeconds int
}

// level reads a file that has our header, or a line "map:".
func (s source) level() (Entry, error) {
	r := levelReader{source: s}
	lines := grid.Lines(r.text, 1)
	err := r.readHeader(lines)
	if err == nil && r.Recording != nil {
		lines, err = r.takeMoves(lines)
	}
	if err == nil {
		err = r.findMap(lines)
	}
	if err != nil {
		return Entry{}, err
	}
	return r.entry(lines)
}

// readHeader finds what kind of file it is.
func (r *levelReader) readHeader(lines grid.Table) error {
	r.Format = FormatLevel
	for _, line := range lines {
		match := header.FindStringSubmatch(line.Text)
		switch {
		case match == nil:
			continue
		case r.headerLine != 0:
			return r.errorf(line.Number, "a second %s starts here, after the one on line %d; give each a file of its own", r.Format, r.headerLine)
		}
		r.headerLine, r.Format = line.Number, Format(strings.ToLower(match[1]))
		r.version, _ = strconv.Atoi(match[2])
		if r.version < 1 || r.version > Version {
			const tooNew = "this %s is of version %.9s, and this snake reads up to version %d; a newer snake may read it"
			return r.errorf(line.Number, tooNew, r.Format, match[2], Version)
		}
	}
	if r.Format == formatRecording || r.headerLine == 0 && slices.ContainsFunc(lines, isKey("moves")) {
		r.Format, r.Recording = formatRecording, &Recording{}
	}
	return nil
}

func isKey(key string) func(grid.Line) bool {
	return func(line grid.Line) bool { return keyOf(line.Text) == key }
}

// entry reads the lines that are about the map which has been found, and then draws that.
func (r *levelReader) entry(lines grid.Table) (Entry, error) {
	r.lineOf = map[string]int{}
	for _, line := range lines {
		if err := r.read(line.Number, line.Text); err != nil {
			return r.Entry, r.errorf(line.Number, "%v", err)
		}
	}
	r.Comments = r.comments.String()
	err := r.finish()
	return r.Entry, err
}

func (r *levelReader) read(number int, raw string) error {
	line := strings.TrimSpace(raw)
	switch key, value := splitSetting(line); {
	case r.drawn.First <= number && number <= r.drawn.Last:
		_, remark := grid.CutRemark(line)
		r.keep(when(!r.drawn.IsSheet(), remark))
	case number == r.headerLine, key == "map":
		text, remark := cutRemark(line)
		r.keep(remark)
		if key == "map" && (value != remark || isDrawn(remark)) {
			return fmt.Errorf("found %s; the map must start on the next line", readable.Quote(text))
		}
		return r.claim(number, key)
	case line == "", isComment(line):
		r.keep(line)
	case r.knows(key):
		return r.readSetting(number, key, value)
	default:
		return r.readProse(number, line)
	}
	return nil
}

func (r *levelReader) claim(number int, key string) error {
	if r.lineOf[key] != 0 {
		return fmt.Errorf("%s is already set on line %d", readable.Quote(key), r.lineOf[key])
	}
	r.lineOf[key] = number
	return nil
}

func (r *levelReader) readSetting(number int, key, value string) error {
	if rest, remark := cutRemark(value); remark != "" && !isText(key) {
		r.keep("# " + key + ": " + strings.TrimLeft(remark, "#;/ "))
		value = rest
	}
	mayRepeat := key == paintKey || isText(key) && r.Format == formatGrid // a collection has an author, and so has its first map
	if key == portalKey {
		r.portalLines = append(r.portalLines, number)
	} else if err := r.claim(number, key); err != nil && !mayRepeat {
		return err
	}
	return r.set(key, value)
}

// readProse passes over chat, but not in silence over what may be meant as a setting.
func (r *levelReader) readProse(number int, line string) error {
	key, value := splitSetting(line)
	words := strings.Fields(strings.ToLower(line[:min(len(line), 100)]))
	isAmongSettings := len(r.lineOf) > 0 && (number < r.drawn.First || r.drawn.First == 0)
	hasValue := strings.Trim(value, "-()") != "" // and not only the rest of a smiley
	switch {
	case key == "" && len(words) == 2 && r.knows(words[0]) && (isAmongSettings || !isText(words[0])):
		return fmt.Errorf(`found %s; a setting needs a colon, as in "goal: 20"`, readable.Quote(line))
	case len(key) == 1: // a legend, as in "S = start"
	case isAmongSettings, mayBeSetting(line), hasValue && number > r.headerLine:
		r.warn(r.errorf(number, "%s is not a setting, and is passed over; the settings are %s", readable.Quote(cmp.Or(key, line)), usualSettings))
	}
	r.keep(line)
	return nil
}

// keep adds a line to the entry's comments.
func (r *levelReader) keep(line string) {
	if line != "" && r.Recording == nil {
		r.comments.WriteString(asComment(line) + "\n")
	}
}

func (r *levelReader) finish() error {
	level := &r.Level
	rows, cols := level.Rows, level.Cols
	mapLine, sizeLine := cmp.Or(r.lineOf["map"], r.drawn.First), r.lineOf["size"]
	switch {
	case mapLine != 0:
		if err := r.drawMap(mapLine); err != nil {
			return err
		}
	case sizeLine == 0:
		return r.errorf(1, `there is no board; expected rows of . and #, or "size: ROWSxCOLS" for an open one`)
	case level.Length > 1 || slices.Contains(level.Things.Obstacles(), startOf(*level)):
		chooseStart(level)
	}
	if r.startIsBare {
		level.Bare = append(level.Bare, startOf(*level))
	}
	if sizeLine != 0 && (rows != level.Rows || cols != level.Cols) {
		return r.errorf(sizeLine, "the size is %dx%d, but the map is %dx%d", rows, cols, level.Rows, level.Cols)
	}
	if index, err := level.CheckThings(); err != nil && index < len(r.portalLines) {
		return r.errorf(r.portalLines[index], "%v", err) // the map's things come after the portals
	}
	err := cmp.Or(r.checkRival(*level, r.lineOf["rival"]), r.checkPlayable(*level, cmp.Or(r.lineOf["goal"], mapLine, sizeLine)))
	if err != nil || r.Recording == nil {
		return err
	}
	return r.finishRecording()
}
