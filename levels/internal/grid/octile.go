package grid

import (
	"fmt"
	"slices"
	"strings"
)

// octileHeader returns how many lines open a map of the MovingAI benchmarks, or 0 for any other text.
func octileHeader(lines []Row) int {
	top := lines[:min(len(lines), 20)]
	if !slices.ContainsFunc(top, func(r Row) bool { return strings.EqualFold(r.trimmed(), "type octile") }) {
		return 0
	}
	return 1 + slices.IndexFunc(top, func(r Row) bool { return strings.EqualFold(r.trimmed(), "map") })
}

func octile(lines []Row) ([]Grid, *Fault) {
	header := octileHeader(lines)
	g := Grid{Rows: Drawing(lines[header:]).drawn(), IsInCode: true, names: &names{}, isOctile: true, isForeign: true}
	if len(g.Rows) == 0 {
		return nil, faultf(lines[header-1].Line, "the map has no rows")
	}
	for _, line := range lines[:header] {
		var height int
		_, err := fmt.Sscanf(line.trimmed(), "height %d", &height)
		if err == nil && height != len(g.Rows) {
			return nil, faultf(line.Line, "the height is %d, but the map has %d rows", height, len(g.Rows))
		}
	}
	return []Grid{g}, nil
}
