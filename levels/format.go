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
	ends := s.sample() + "\n" + s.text[max(len(s.text)-100, 0):] // a script's turns follow its apples, however many
	if turnLine.MatchString(ends) && !strings.Contains(strings.ToLower(s.sample()), "map:") {
		return s.scripts()
	}
	plain, isCode := s.unwrapped(), prose.IsSource(s.name)
	if parts, err := plain.signedParts(); !isCode && (parts != nil || err != nil) {
		return parts, err
	}
	if s.hasScript() {
		return s.scripts()
	}
	if strings.Count(s.text, "\n") > maxLines {
		return nil, s.errorf(maxLines+1, "%v", errTooManyLines)
	}
	maps := grid.Find(plain.text, isCode)
	switch {
	case len(maps) == 0 && !isCode && sizeSetting.MatchString(s.sample()):
		return whole(plain.level), nil
	case len(maps) == 0, o.NumbersAreScripts && (isCode || maps[0].IsNumbers()):
		return s.scripts()
	}
	return plain.grids(maps, o.Wall), nil
}

// signedParts returns the cases of the format that some line gives away, if one does.
func (s source) signedParts() ([]part, error) {
	switch {
	case s.isWalledCycle():
		return whole(s.walledCycle), nil
	case sizeAlone.MatchString(s.sample()):
		return s.codes() // one with no items
	}
	previous := ""
	for _, line := range s.lines() {
		key, value := splitSetting(line)
		switch {
		case header.MatchString(line), key == "map" && (value == "" || isComment(value)):
			return whole(s.level), nil
		case strings.Contains(line, "snake") && HasWord(line):
			return whole(s.word), nil
		case isCode(line):
			return s.codes()
		case strings.EqualFold(previous, "start") && isNsnakeRow(line):
			return whole(s.nsnake), nil
		case isNibblesRow(line):
			return whole(s.nibbles), nil
		case (strings.IndexAny(previous, "0123456789") == 0 || isCycleRow(previous)) && isCycleRow(line):
			return whole(s.cycleLevel), nil
		}
		previous = line
	}
	return nil, nil
}
