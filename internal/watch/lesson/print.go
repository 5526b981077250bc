package lesson

import (
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/snake/snake/internal/system/readable"
)

// pageWidth is the most characters in a line of words.
const pageWidth = 76

// Print writes every step, with its drawing.
func Print(w io.Writer, steps []Step, ascii bool) {
	for i, step := range steps {
		if i > 0 {
			fmt.Fprintln(w)
		}
		fmt.Fprintf(w, "%d. %s\n\n%s\n\n%s", i+1, step.Title, wrap(step.Words), Draw(step.Scene, ascii))
		key := keyTo(step, glyphsFor(ascii))
		if key != "" {
			fmt.Fprintf(w, "\n  %s\n", key)
		}
	}
}

// keyTo says what the signs on a chessboard mean. A line hides the colours.
func keyTo(step Step, g glyphs) string {
	if !step.Scene.Chessboard || step.Scene.Cycle != nil {
		return ""
	}
	key := fmt.Sprintf("%c dark   %c light", g.dark, g.light)
	if len(step.Scene.Marks) > 0 {
		key += fmt.Sprintf("   %c left out", g.mark)
	}
	return key
}

func wrap(words string) string {
	return strings.Join(readable.Wrap(strings.Fields(words), pageWidth, utf8.RuneCountInString), "\n")
}
