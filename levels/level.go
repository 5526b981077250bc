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

// version is the one in which levels and recordings are written.
// Version 1, which is still read, has no bare cells, modes or duels, and version 2 no portals.
const version = 3

var header = regexp.MustCompile("(?i)^((?:> ?)*)`*snake\\s+(level|recording)\\s+v?(\\d+)\\s*(?:$|#|;|//)")

func isHeader(line string) bool {
	return len(line) > len("snake") && strings.ContainsAny(line[:1], "sS>`") && header.MatchString(line)
}

// The parts of a file, in their usual order.
type section int

const (
	inChat section = iota // above the header or the first setting, or below the end
	inSettings
	inMap
	belowMap
	inMoves
	inRivalMoves
)

var sections = map[string]section{"map": inMap, "moves": inMoves, "rival-moves": inRivalMoves}

// A levelReader reads a level or a recording: a header, settings, a map, and in a recording the moves.
type levelReader struct {
	source
	draft
	lineOf    map[string]int // by setting or section
	section   section
	version   int
	hasHeader bool
	quoting   string // what a reply has put before every line
	grid      grid.Grid
	wall      string // the marks that the user has chosen
	margin    int    // the indent of the last line above the map
	comments  *strings.Builder

	mapLine    int        // of the line "map:", or 0
	passedOver []grid.Row // where a row could have stood
}

// entry reads the lines that are about one map. The first of them has the given number.
func (r levelReader) entry(firstLine int) (Entry, error) {
	r.lineOf = map[string]int{}
	r.comments = &strings.Builder{}
	last := firstLine
	for number, line := range r.rawLines() {
		number += firstLine - 1
		if r.mapLine == 0 && len(r.grid.Rows) > 0 && number == r.grid.Rows[0].Line {
			r.lineOf["map"], r.section = number, inMap
		}
		if err := r.read(number, line); err != nil {
			return r.Entry, r.errorf(number, "%v", err)
		}
		if strings.TrimSpace(line) != "" {
			last = number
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

// skim finds what kind of file it is.
func (r *levelReader) skim() error {
	r.Format = FormatLevel
	for number, line := range r.lines() {
		if !r.hasHeader && isHeader(line) {
			match := header.FindStringSubmatch(line)
			r.hasHeader = true
			r.quoting = strings.TrimSpace(match[1])
			r.Format = Format(strings.ToLower(match[2]))
			r.version, _ = strconv.Atoi(match[3])
			if r.version < 1 || r.version > version {
				const tooNew = "this %s is of version %.9s, and this snake reads up to version %d; " +
					"a newer snake may read it"
				return r.errorf(number, tooNew, r.Format, match[3], version)
			}
		}
		key, _ := splitSetting(strings.TrimPrefix(line, r.quoting))
		if key == "map" && r.mapLine == 0 {
			r.mapLine = number
		}
		if key == "moves" && !r.hasHeader && strings.HasSuffix(line, ":") {
			r.Format = formatRecording
		}
	}
	if quoted := strings.Count("\n"+r.text, "\n> "); !r.hasHeader && quoted > 1 {
		r.quoting = ">" // as a map has only one start
	}
	if r.quoting != "" {
		r.text = regexp.MustCompile(`(?m)^[ \t]*`+r.quoting+` ?`).ReplaceAllString(r.text, "")
	}
	if r.Format == formatRecording {
		r.Recording = &Recording{}
	}
	return nil
}

func (r *levelReader) read(number int, raw string) error {
	if key, _ := splitSetting(raw); !isText(key) {
		raw = withoutFence(raw)
	}
	line := strings.TrimSpace(raw)
	key, value := splitSetting(line)
	if r.section < inMap && r.lineOf["map"] == 0 && line != "" {
		r.margin = grid.Row{Text: raw}.Indent()
	}
	isMoves := r.section >= inMoves
	remark, isRow := r.grid.Has(number)
	switch {
	case isRow:
		if mayBeSetting(remark) {
			r.warn(r.notASetting(number, remark))
		}
		r.keep(remark)
	case line == "":
	case isHeader(line):
		return r.begin(number, line)
	case isComment(line), r.lineOf["end"] != 0 && !runPattern.MatchString(line):
		if mayBeSetting(line) {
			r.warn(r.errorf(number, `%s is below the line "end", and is passed over`, readable.Quote(line)))
		}
		r.passOver(number, raw)
	case r.lineOf["end"] != 0:
		return fmt.Errorf(`found %s after the line "end"`, readable.Quote(line))
	case key == "map", sections[key] != 0 && r.Recording != nil:
		return r.open(number, key, value)
	case isMoves:
		return r.readMoves(number, line)
	case r.knows(key):
		return r.readSetting(number, key, value)
	default:
		return r.readProse(number, raw)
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
	if value != "" || grid.LooksLikeRow(remark) {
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
	switch r.section {
	case inMap:
		r.section = belowMap
	case inChat:
		r.section = inSettings
	}
	return r.setOnce(number, key, value)
}

// readProse passes over chat, but not in silence over what may be meant as a setting.
func (r *levelReader) readProse(number int, raw string) error {
	line := strings.TrimSpace(raw)
	key, value := splitSetting(line)
	words := strings.Fields(strings.ToLower(line[:min(len(line), 100)]))
	isAboveHeader := r.hasHeader && r.section == inChat
	switch {
	case key == "" && len(words) == 2 && r.knows(words[0]) && (r.section != inChat || !isText(words[0])):
		return fmt.Errorf(`found %s; a setting needs a colon, as in "goal: 20"`, readable.Quote(line))
	case mayBeSetting(line), key != "" && !isAboveHeader && !isSmiley(value):
		r.warn(r.notASetting(number, cmp.Or(key, line)))
	case r.section == inSettings && !strings.EqualFold(line, "map"):
		r.warn(r.errorf(number, `%s is no setting such as "goal: 20", and is passed over`, readable.Quote(line)))
	}
	if r.section == inMap {
		r.section = belowMap
	}
	r.passOver(number, raw)
	return nil
}

func (s source) notASetting(number int, text string) *Error {
	return s.errorf(number, "%s is not a setting, and is passed over; the settings are %s",
		readable.Quote(text), usualSettings)
}

// passOver keeps a line as a comment, and notes it if a row could have stood there.
func (r *levelReader) passOver(number int, raw string) {
	line := strings.TrimSpace(raw)
	r.keep(line)
	isMarked := isComment(line) && line[0] != wallGlyph
	isAbove := r.hasHeader && r.section == inChat || r.mapLine != 0 && r.lineOf["map"] == 0
	if !isMarked && !isAbove && r.lineOf["moves"] == 0 {
		r.passedOver = append(r.passedOver, grid.Row{Text: raw, Line: number})
	}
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
	mapLine, sizeLine := r.lineOf["map"], r.lineOf["size"]
	r.Comments = r.comments.String()
	if mapLine == 0 && sizeLine == 0 {
		return r.errorf(1, `there is no board; expected rows of . and #, or "size: ROWSxCOLS" for an open one`)
	}
	if mapLine != 0 {
		if err := r.drawGrid(mapLine); err != nil {
			return err
		}
	}
	if mapLine == 0 && (level.Length > 1 || startsOnPad(*level)) {
		chooseStart(level)
	}
	if fault := r.grid.CheckPassedOver(r.passedOver, level.Cols); fault != nil {
		return r.errorOf(fault)
	}
	if len(level.Bare) > 0 && r.version < 2 {
		const tooOld = `column %d is a comma; floor is a dot, and bare cells came with version 2 of the format`
		return r.errorf(r.grid.Rows.LineWith(bareGlyph), tooOld, level.Bare[0].Col)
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
