package picture

import (
	"image/color"
	"math"
)

// Letters are three dots wide and five high. Each octal digit is a row, from the top.
var alphabet = [26]uint16{
	0o75755, 0o65656, 0o34443, 0o65556, 0o74647, 0o74644, 0o34553, 0o55755, 0o72227,
	0o11152, 0o55655, 0o44447, 0o57755, 0o65555, 0o25552, 0o65644, 0o25573, 0o65655,
	0o34216, 0o72222, 0o55557, 0o55552, 0o55775, 0o55255, 0o55222, 0o71247,
}

const questionMark = 0o61202

// drawLetter draws a capital or a question mark in the middle of a tile, on whole pixels so that it is sharp.
func (a artist) drawLetter(on surface, letter rune, colour color.NRGBA) {
	const wide, high = 3, 5
	dots := uint16(questionMark)
	if letter != RandomLetter {
		dots = alphabet[letter-'A']
	}
	size := float64(a.size)
	dot := max(math.Round(size/10), 1)
	left := math.Floor((size - wide*dot) / 2)
	top := math.Floor((size - high*dot) / 2)
	// One outline has no seams between its dots. It goes back to its start after each.
	start := point{left / size, top / size}
	outline := polygon(start)
	for i := range wide * high {
		if dots>>(wide*high-1-i)&1 == 0 {
			continue
		}
		x := left + float64(i%wide)*dot
		y := top + float64(i/wide)*dot
		square := box(x/size, y/size, (x+dot)/size, (y+dot)/size)
		outline = append(outline, square...).lineTo(square[0].end).lineTo(start)
	}
	on.fill(outline, colour)
}
