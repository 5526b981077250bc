package readable

import (
	"fmt"
	"slices"
	"strings"
)

// Chart draws the last values as bars, with the greatest beside the top row, in at most w
// columns. The glyphs run from an empty character to a full one.
func Chart(values []int, w, h int, glyphs string) (rows []string) {
	const margin = len("9999 |")
	values = values[max(len(values)-max(w-margin, 0), 0):]
	if len(values) == 0 {
		return nil
	}
	bars, most := []rune(glyphs), max(slices.Max(values), 1)
	steps, thickness := len(bars)-1, min((w-margin)/len(values), 3)
	for row := range h {
		line := fmt.Sprintf("%4s |", map[int]string{h - 1: "0"}[row])
		if row == 0 {
			line = fmt.Sprintf("%4d |", most)
		}
		for _, value := range values {
			height := (value*h*steps + most - 1) / most
			glyph := bars[min(max(height-(h-1-row)*steps, 0), steps)]
			line += strings.Repeat(string(glyph), max(thickness-1, 1)) + strings.Repeat(" ", min(thickness-1, 1))
		}
		rows = append(rows, strings.TrimRight(line, " "))
	}
	return rows
}
