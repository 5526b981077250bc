package term

import "strings"

// largeGlyphs are three rows high, in box lines. Each string is one glyph's rows, parted by "|".
var largeGlyphs = map[rune]string{
	'0': "┏━┓|┃ ┃|┗━┛", '1': "╺┓ | ┃ |╺┻╸", '2': "╺━┓|┏━┛|┗━╸", '3': "╺━┓| ━┫|╺━┛", '4': "╻ ╻|┗━┫|  ╹",
	'5': "┏━╸|┗━┓|╺━┛", '6': "┏━╸|┣━┓|┗━┛", '7': "╺━┓|  ┃|  ╹", '8': "┏━┓|┣━┫|┗━┛", '9': "┏━┓|┗━┫|╺━┛",
	':': " |•|•", '.': " | |•", ',': " | |,",
}

// LargeFigure returns the rows of a number or a time in large type, or none for an empty one.
func LargeFigure(text string) []string {
	if text == "" {
		return nil
	}
	rows := make([]string, 3)
	for _, r := range text {
		for i, part := range strings.Split(largeGlyphs[r], "|") {
			rows[i] += part
		}
	}
	return rows
}
