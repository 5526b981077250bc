package paint

import (
	"image/color"
	"math"

	"github.com/snake/snake/internal/draw/looks"
)

// Letters are three dots wide and five high. Each octal digit is a row, from the top.
var alphabet = [26]uint16{
	0o75755, 0o65656, 0o34443, 0o65556, 0o74647, 0o74644, 0o34553, 0o55755, 0o72227,
	0o11152, 0o55655, 0o44447, 0o57755, 0o65555, 0o25552, 0o65644, 0o25573, 0o65655,
	0o34216, 0o72222, 0o55557, 0o55552, 0o55775, 0o55255, 0o55222, 0o71247,
}

var smallLetters = [26]uint16{
	0o06357, 0o46556, 0o03443, 0o13553, 0o02563, 0o12722, 0o35316, 0o46555, 0o20222,
	0o10152, 0o45665, 0o62223, 0o07775, 0o06555, 0o02552, 0o06564, 0o03531, 0o03444,
	0o03636, 0o27223, 0o05553, 0o05552, 0o05777, 0o05225, 0o55316, 0o07367,
}

const questionMark = 0o61202

// drawLetter draws a letter or a question mark on a thing, on whole pixels so that it is sharp.
func (a artist) drawLetter(on surface, letter rune, look *looks.Look, colour color.NRGBA) {
	const wide, high = 3, 5
	dots := uint16(questionMark)
	switch {
	case letter >= 'A' && letter <= 'Z':
		dots = alphabet[letter-'A']
	case letter >= 'a' && letter <= 'z':
		dots = smallLetters[letter-'a']
	}
	size := float64(a.size)
	dot := max(math.Round(size/10), 1)
	if look.HasSmallLetter {
		dot = max(math.Round(size/16), 1)
	}
	left := math.Floor((size-wide*dot)/2) + math.Round(size*look.LetterShift)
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
