package levels

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/levels/internal/grid"
)

// Version is the one in which levels and recordings are written.
// Version 1, which is still read, has no bare cells, modes or duels, version 2 no portals, and version 3 no colours.
const Version = 4

var header = regexp.MustCompile("(?i)^(?:> ?)*`*snake\\s+(level|recording)\\s+v?(\\d+)\\s*(?:$|#|;|//)")

func isHeader(line string) bool {
	return len(line) > len("snake") && strings.ContainsAny(line[:1], "sS>`") && header.MatchString(line)
}

// The parts of a file, in their usual order.
type section int

const (
	inChat section = iota // above the header or the first setting, or below the end
	inSettings
	inMap
	inMoves
	inRivalMoves
)

var sections = map[string]section{"map": inMap, "moves": inMoves, "rival-moves": inRivalMoves}

// A levelReader reads a level or a recording: a header, settings, a map, and in a recording the moves.
// It also reads the settings beside a grid.
type levelReader struct {
	source
	draft
	lineOf    map[string]int // by setting or section
	section   section
	version   int
	hasHeader bool
	drawn     grid.Map
	wall      string // the marks that the user has chosen
	margin    int    // the indent of the last line above the map
	comments  strings.Builder
}

// level reads a file that has our header, or a line "map:".
func (s source) level() (Entry, error) {
	r := levelReader{source: s.unwrapped(), version: Version}
	if err := r.readHeader(); err != nil {
		return Entry{}, err
	}
	lines := grid.RowsOf(r.text, 1)
	if err := r.findMap(lines); err != nil {
		return Entry{}, err
	}
	return r.entry(lines)
}

// entry reads the lines that are about one map.
func (r *levelReader) entry(lines grid.Drawing) (Entry, error) {
	r.lineOf = map[string]int{}
	last := 1
	for _, line := range lines {
		if err := r.read(line); err != nil {
			return r.Entry, r.errorf(line.Line, "%v", err)
		}
		if line.Width() > 0 {
			last = line.Line
		}
	}
	if r.Recording != nil && r.lineOf["end"] == 0 {
		if r.lineOf["moves"] == 0 {
			return r.Entry, r.errorf(last, `the recording is cut short; expected "moves:", the moves, and a line "end"`)
		}
		return r.Entry, r.errorf(last, `the recording is cut short; expected a line "end" after the moves`)
	}
	err := r.blamePortal(r.finish())
	return r.Entry, err
}

// readHeader finds what kind of file it is.
func (r *levelReader) readHeader() error {
	r.Format = FormatLevel
	for number, line := range r.lines() {
		if strings.EqualFold(line, "moves:") {
			r.Format = formatRecording
		}
		if !isHeader(line) {
			continue
		}
		match := header.FindStringSubmatch(line)
		r.hasHeader = true
		r.Format = Format(strings.ToLower(match[1]))
		r.version, _ = strconv.Atoi(match[2])
		if r.version < 1 || r.version > Version {
			const tooNew = "this %s is of version %.9s, and this snake reads up to version %d; a newer snake may read it"
			return r.errorf(number, tooNew, r.Format, match[2], Version)
		}
		break
	}
	if r.Format == formatRecording {
		r.Recording = &Recording{}
	}
	return nil
}

func (r *levelReader) read(raw grid.Row) error {
	number, line := raw.Line, strings.TrimSpace(raw.Text)
	key, value := splitSetting(line)
	if number < r.drawn.First && line != "" {
		r.margin = raw.Indent()
	}
	isMoves := r.section >= inMoves
	switch {
	case r.drawn.First <= number && number <= r.drawn.Last:
		r.section = inMap
		r.keep(r.drawn.RemarkOn(raw))
	case line == "":
	case isHeader(line):
		return r.begin(number, line)
	case isComment(line), r.lineOf["end"] != 0 && !runPattern.MatchString(line):
		if mayBeSetting(line) {
			r.warn(r.errorf(number, `%s is below the line "end", and is passed over`, readable.Quote(line)))
		}
		r.keep(line)
	case r.lineOf["end"] != 0:
		return fmt.Errorf(`found %s after the line "end"`, readable.Quote(line))
	case key == "map", sections[key] != 0 && r.Recording != nil:
		return r.open(number, key, value)
	case isMoves:
		return r.readMoves(number, line)
	case r.knows(key):
		return r.readSetting(number, key, value)
	default:
		return r.readProse(number, line)
	}
	return nil
}

func (r *levelReader) begin(number int, line string) error {
	if first := r.lineOf[""]; first != 0 {
		return fmt.Errorf("a second %s starts here, after the one on line %d; give each a file of its own", r.Format, first)
	}
	_, remark := cutRemark(line)
	r.keep(remark)
	r.lineOf[""], r.section = number, inSettings
	return nil
}

func (r *levelReader) claim(number int, key string) error {
	if r.lineOf[key] != 0 {
		return fmt.Errorf("%s is already set on line %d", readable.Quote(key), r.lineOf[key])
	}
	r.lineOf[key] = number
	return nil
}

func (r *levelReader) open(number int, key, value string) error {
	value, remark := cutRemark(" " + value)
	r.keep(remark)
	if value != "" || isDrawn(remark) {
		return fmt.Errorf("the %s must start on the next line", key)
	}
	r.section = sections[key]
	if r.section == inMoves {
		r.Recording.Turns = slices.Grow(r.Recording.Turns, roomForRuns(r.text))
	}
	return r.claim(number, key)
}

func (r *levelReader) readMoves(number int, line string) error {
	line, _ = cutRemark(line)
	switch {
	case strings.EqualFold(strings.TrimSuffix(line, ":"), "end"):
		r.lineOf["end"], r.section = number, inChat
		return nil
	case r.section == inRivalMoves:
		return addRuns(&r.Recording.RivalTurns, &r.rivalSeconds, line)
	}
	return addRuns(&r.Recording.Turns, &r.Recording.Seconds, line)
}

func (r *levelReader) readSetting(number int, key, value string) error {
	if !isText(key) {
		var remark string
		value, remark = cutRemark(value)
		if remark != "" {
			r.keep("# " + key + ": " + strings.TrimLeft(remark, "#;/ "))
		}
	}
	r.section = max(r.section, inSettings)
	return r.setOnce(number, key, value)
}

// readProse passes over chat, but not in silence over what may be meant as a setting.
func (r *levelReader) readProse(number int, line string) error {
	key, value := splitSetting(line)
	words := strings.Fields(strings.ToLower(line[:min(len(line), 100)]))
	isAboveHeader := r.hasHeader && r.section == inChat
	switch {
	case key == "" && len(words) == 2 && r.knows(words[0]) && (r.section != inChat || !isText(words[0])):
		return fmt.Errorf(`found %s; a setting needs a colon, as in "goal: 20"`, readable.Quote(line))
	case len(key) == 1: // a legend, as in "S = start"
	case mayBeSetting(line), key != "" && value != "" && !isAboveHeader && !isSmiley(value):
		r.warn(r.notASetting(number, cmp.Or(key, line)))
	case r.section == inSettings && !strings.EqualFold(line, "map"):
		r.warn(r.errorf(number, `%s is no setting such as "goal: 20", and is passed over`, readable.Quote(line)))
	}
	r.keep(line)
	return nil
}

func (s source) notASetting(number int, text string) *Error {
	return s.errorf(number, "%s is not a setting, and is passed over; the settings are %s",
		readable.Quote(text), usualSettings)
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
	r.Comments = r.comments.String()
	if mapLine == 0 && sizeLine == 0 {
		return r.errorf(1, `there is no board; expected rows of . and #, or "size: ROWSxCOLS" for an open one`)
	}
	if mapLine != 0 {
		if err := r.drawMap(mapLine); err != nil {
			return err
		}
	}
	if mapLine == 0 && (level.Length > 1 || startsOnPad(*level)) {
		chooseStart(level)
	}
	if len(level.Bare) > 0 && r.version < 2 {
		const tooOld = `column %d is a comma; floor is a dot, and bare cells came with version 2 of the format`
		return r.errorf(r.drawn.Rows.LineWith(bareGlyph), tooOld, level.Bare[0].Col)
	}
	if r.startIsBare {
		level.Bare = append(level.Bare, cmp.Or(level.Start, game.Cell{Row: 1, Col: 1}))
	}
	if sizeLine != 0 && (rows != level.Rows || cols != level.Cols) {
		return r.errorf(sizeLine, "the size is %dx%d, but the map is %dx%d", rows, cols, level.Rows, level.Cols)
	}
	if err := r.checkRival(*level, r.lineOf["rival"]); err != nil {
		return err
	}
	if err := r.checkPlayable(*level, cmp.Or(r.lineOf["goal"], mapLine, sizeLine)); err != nil || r.Recording == nil {
		return err
	}
	return r.finishRecording()
}

func (r *levelReader) finishRecording() error {
	recording := r.Recording
	recording.Level = r.Level
	recording.Speed = r.Speed
	r.Level.Judged = false
	recording.Turns = withoutFirstHeading(recording.Turns, r.Level.Heading)
	recording.RivalTurns = withoutFirstHeading(recording.RivalTurns, r.Level.RivalHeading)
	switch {
	case r.lineOf["seed"] == 0:
		return r.errorf(1, `the recording has no line "seed:"`)
	case recording.Mode == duelMode && r.rivalSeconds != recording.Seconds:
		return r.errorf(r.lineOf["moves"], "one snake has %d moves, and its rival %d; in a duel both make the same number", recording.Seconds, r.rivalSeconds)
	}
	return nil
}
