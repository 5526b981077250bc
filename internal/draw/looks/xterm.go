package looks

import "image/color"

var firstSixteen = [16]uint32{
	0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
	0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
}

// xterm's table has sixteen named colours, then a cube of six levels a side, and then greys.
const (
	firstOfCube = 16
	firstGrey   = 232
)

// AllColours is how many an image can have. In its palette, the numbers from there up hold red, green and blue.
const AllColours = 1 << 24

// Exact returns the number that holds a colour.
func Exact(c color.NRGBA) int { return AllColours | int(c.R)<<16 | int(c.G)<<8 | int(c.B) }

// RGB returns the colour of a number in a palette. [TextColour] is taken for light grey.
func RGB(number int) color.NRGBA {
	switch {
	case number == TextColour:
		return RGB(7)
	case number >= AllColours:
		return color.NRGBA{uint8(number >> 16), uint8(number >> 8), uint8(number), 255}
	case number < firstOfCube:
		hex := firstSixteen[number]
		return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
	case number < firstGrey:
		levels := [6]uint8{0, 95, 135, 175, 215, 255}
		n := number - firstOfCube
		return color.NRGBA{levels[n/36], levels[n/6%6], levels[n%6], 255}
	}
	grey := uint8(8 + 10*(number-firstGrey))
	return color.NRGBA{grey, grey, grey, 255}
}

// Faded returns the number of a colour that is some steps nearer to the floor's, and keeps its hue.
// It needs a palette of 256.
func (p Palette) Faded(number, steps int) int {
	if RGB(p.Ground[0]).G < 128 {
		steps = -steps
	}
	if number < firstOfCube || number >= firstGrey {
		return number
	}
	level := func(n int) int { return min(max(n%6+steps, 0), 5) }
	n := number - firstOfCube
	return firstOfCube + 36*level(n/36) + 6*level(n/6) + level(n)
}
