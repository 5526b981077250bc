package levels

import (
	"regexp"
	"strings"

	"github.com/snake/snake/levels/internal/grid"
	"github.com/snake/snake/levels/internal/prose"
)

var (
	turnLine    = regexp.MustCompile(`(?m)^\W*(\d+ +[LD]\b|[UDR] +\d+\s*$)`)
	sizeSetting = regexp.MustCompile(`(?im)^\s*size *[:=] *\d+ *[x×] *\d`)
	sizeAlone   = regexp.MustCompile(`^\s*\d+ ?[xX×] ?\d+\s*$`)
)

// parts decides a text's format, and returns its cases. With no signature it is grids if it has a map,
// an open board if it has a size, and otherwise scripts.
func (s source) parts(o Options) ([]part, error) {
	if err := s.checkLines(); err != nil {
		return nil, err
	}
	switch s.signature() {
	case FormatLevel:
		return whole(s.level), nil
	case formatRecording:
		return whole(s.word), nil
	case formatNibbles:
		return whole(s.nibbles), nil
	case formatNsnake:
		return whole(s.nsnake), nil
	case formatCycle:
		return whole(s.cycleLevel), nil
	case formatGoogle:
		return s.codes()
	case formatScript:
		return s.scripts()
	}
	isCode := prose.IsSource(s.name)
	if strings.Count(s.text, "\n") > maxLines {
		return nil, s.errorf(maxLines+1, "%v", errTooManyLines)
	}
	plain := s.unwrapped()
	maps := grid.Find(plain.text, isCode)
	switch {
	case len(maps) == 0 && !isCode && sizeSetting.MatchString(s.sample()):
		return whole(s.level), nil
	case len(maps) == 0, o.NumbersAreScripts && (isCode || maps[0].IsNumbers()):
		return s.scripts()
	}
	return plain.grids(maps, o.Wall), nil
}

// signature returns the format that a line, or a whole script, gives away, or nothing.
func (s source) signature() Format {
	ends := s.sample() + "\n" + s.text[max(len(s.text)-100, 0):] // a script's turns follow its apples, however many
	switch {
	case turnLine.MatchString(ends) && !strings.Contains(strings.ToLower(s.sample()), "map:"):
		return formatScript
	case prose.IsSource(s.name):
		return when(s.hasScript(), formatScript)
	case s.walledCycle() != nil:
		return formatCycle
	case sizeAlone.MatchString(s.sample()):
		return formatGoogle // a code with no items
	}
	previous := ""
	for _, line := range s.lines() {
		key, value := splitSetting(line)
		switch {
		case isHeader(line), key == "map" && (value == "" || isComment(value)):
			return FormatLevel
		case strings.Contains(line, "snake") && HasWord(line):
			return formatRecording
		case isCode(line):
			return formatGoogle
		case strings.EqualFold(previous, "start") && isNsnakeRow(line):
			return formatNsnake
		case isNibblesRow(line):
			return formatNibbles
		case (strings.IndexAny(previous, "0123456789") == 0 || isCycleRow(previous)) && isCycleRow(line):
			return formatCycle
		}
		previous = line
	}
	return when(s.hasScript(), formatScript)
}
