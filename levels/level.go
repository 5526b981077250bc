package levels

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/snake/snake/game"
)

// version is the newest of both of our own formats, levels and recordings.
// Version 2 adds bare cells, modes and their rules. A file is written in the oldest version that can hold it.
const version = 2

var header = regexp.MustCompile(`(?i)^snake\s+(level|recording)\s+v?(\d+)$`)

func isHeader(line string) bool { return len(line) > len("snake") && header.MatchString(line) }

// isComment does not hold inside a map, where # is a wall.
func isComment(line string) bool {
	return strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//") || strings.HasPrefix(line, ";")
}

// A levelReader reads a level or a recording: a header, settings, and then
// the sections "map:" and, in a recording, "moves:".
type levelReader struct {
	source
	entry       Entry
	lineOf      map[string]int // by setting or section
	section     string
	version     int
	startIsBare bool
	drawing     drawing
}

func (s source) ownFormat() (Entry, error) {
	r := levelReader{source: s, lineOf: map[string]int{}}
	last := 1
	for number, line := range s.lines() {
		if isComment(line) && (r.section != "map" || line[0] != wallGlyph) {
			continue
		}
		if err := r.read(number, line); err != nil {
			return r.entry, s.errorf(number, "%v", err)
		}
		last = number
	}
	if r.entry.Recording != nil && r.section != "end" {
		return r.entry, s.errorf(last, `the recording is cut short; expected "moves:", the moves, and a line "end"`)
	}
	err := r.finish()
	return r.entry, err
}

func (r *levelReader) read(number int, line string) error {
	if r.entry.Format == "" {
		return r.readHeader(line)
	}
	key, value, isSetting := strings.Cut(line, ":")
	key, value = strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value)
	if key == "tail_chase" { // as the settings file spells it
		key = "tail-chase"
	}
	switch {
	case r.section == "end":
		return fmt.Errorf(`found %s after the line "end"`, quote(line))
	case r.section == "moves" && key == "end":
		r.section = key
		return nil
	case r.section == "moves":
		return r.entry.Recording.addMoves(line)
	case !isSetting && r.section == "map":
		return r.drawing.add(number, line)
	case !isSetting:
		return fmt.Errorf(`found %s; expected a setting such as "goal: 20", or "map:"`, quote(line))
	case r.lineOf[key] != 0:
		return fmt.Errorf("%s is already set on line %d", quote(key), r.lineOf[key])
	}
	r.lineOf[key], r.section = number, ""
	if key == "map" || key == "moves" && r.entry.Recording != nil {
		if key == "moves" {
			// Growing the list would take several times its memory.
			letters := 0
			for _, letter := range directionLetters {
				letters += strings.Count(r.text, string(letter)) + strings.Count(r.text, strings.ToLower(string(letter)))
			}
			r.entry.Recording.Turns = slices.Grow(r.entry.Recording.Turns, min(letters, len(r.text)/len("R1 "))&^1023)
		}
		if r.section = key; value != "" {
			return fmt.Errorf("the %s must start on the next line", key)
		}
		return nil
	}
	return r.set(key, value)
}

func (r *levelReader) readHeader(line string) error {
	match := header.FindStringSubmatch(line)
	if match == nil {
		return fmt.Errorf(`found %s; expected "snake level 1" first`, quote(line))
	}
	r.entry.Format = Format(strings.ToLower(match[1]))
	if r.version, _ = strconv.Atoi(match[2]); r.version < 1 || r.version > version {
		return fmt.Errorf("this %s is of version %.9s, and this snake reads up to version %d; a newer snake may read it", r.entry.Format, match[2], version)
	}
	if r.entry.Format == FormatRecording {
		r.entry.Recording = &Recording{}
	}
	return nil
}

func (r *levelReader) set(key, value string) (err error) {
	level, recording := &r.entry.Level, r.entry.Recording
	switch {
	case key == "name":
		level.Name = value
	case key == "about":
		r.entry.About = value
	case key == "size":
		level.Rows, level.Cols, err = ParseSize(value)
	case key == "goal":
		level.Goal, err = parseCount(value, 2, game.MaxSide*game.MaxSide)
	case key == "speed":
		r.entry.Speed, err = parseCount(value, 1, MaxSpeed)
	case key == "apples":
		level.Rules.Apples, err = parseCount(value, 1, game.MaxSide*game.MaxSide)
	case key == "wrap":
		level.Rules.Wrap, err = parseSwitch(value)
	case key == "tail-chase":
		level.Rules.TailChase, err = parseSwitch(value)
	case key == "bare-start" && r.version >= 2:
		r.startIsBare, err = parseSwitch(value)
	case key == "length" && r.version >= 2:
		level.Length, err = parseCount(value, 1, game.MaxSide)
	case key == "dealt" && r.version >= 2:
		level.Rules.Dealt, err = parseSwitch(value)
	case key == "rising-walls" && r.version >= 2:
		level.Rules.RisingWalls, err = parseSwitch(value)
	case key == "mode" && r.version >= 2 && recording != nil:
		recording.Mode = value
	case key == "judged" && recording != nil:
		level.Judged, err = parseSwitch(value)
	case key == "seed" && recording != nil:
		if recording.Seed, err = strconv.ParseUint(value, 10, 64); err != nil {
			err = fmt.Errorf("found %s; expected a whole number", quote(value))
		}
	default:
		return fmt.Errorf("%s is not a setting; expected name, about, size, goal, speed, apples, wrap, tail-chase or map", quote(key))
	}
	if err != nil {
		return fmt.Errorf("%s: %w", key, err)
	}
	return nil
}

func (r *levelReader) finish() error {
	level := &r.entry.Level
	rows, cols := level.Rows, level.Cols
	mapLine, sizeLine := r.lineOf["map"], r.lineOf["size"]
	if mapLine == 0 && sizeLine == 0 {
		return r.errorf(1, `there is no board; expected "size: ROWSxCOLS", or a line "map:" (above it, rows that open with # are comments)`)
	}
	if mapLine != 0 {
		if err := r.draw(level, r.drawing, mapLine); err != nil {
			return err
		}
	}
	if len(level.Bare) > 0 && r.version < 2 {
		return r.errorf(r.drawing.numbers[level.Bare[0].Row-1], `column %d is a comma; floor is a dot, and a bare cell needs "snake %s 2" first`, level.Bare[0].Col, r.entry.Format)
	}
	if r.startIsBare {
		level.Bare = append(level.Bare, cmp.Or(level.Start, game.Cell{Row: 1, Col: 1}))
	}
	if sizeLine != 0 && (rows != level.Rows || cols != level.Cols) {
		return r.errorf(sizeLine, "the size is %dx%d, but the map is %dx%d", rows, cols, level.Rows, level.Cols)
	}
	if recording := r.entry.Recording; recording != nil {
		if r.lineOf["seed"] == 0 {
			return r.errorf(1, `the recording has no line "seed:"`)
		}
		recording.Level, recording.Speed = *level, r.entry.Speed
		recording.dropFirstHeading()
		level.Judged = false
		return r.checkPlayable(recording.Level, cmp.Or(r.lineOf["goal"], mapLine, sizeLine))
	}
	return r.checkPlayable(*level, cmp.Or(r.lineOf["goal"], mapLine, sizeLine))
}
