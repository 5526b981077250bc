// Package looks is the themes, and what each kind of thing looks like on every display.
package looks

import "github.com/snake/snake/game"

// A Palette is a theme's colours, by their numbers in xterm's table, which are shorter to send than RGB.
type Palette struct {
	Accent, Dim int // for text
	Floor, Wall int
	Page, Text  int // in place of the terminal's own, if the theme is chosen by name

	// Only a palette of 256 has these shades of the floor.
	Ground     [2]int // two tiles
	Chessboard [2]int // a dark cell and a light one
	Lane       int    // where the cycle goes right or down, in cells too small for a line

	Apple, Leaf, Bonus int
	Wood               int
	Path               int
	Thread             int   // the cycle, drawn as a thin line
	Tints              []int // for things that belong together, such as the ends of a portal

	Eyes, Shine int     // Eyes go on a head's colour, and Shine is the white of larger ones
	Ash         int     // for a ghost, and for a dead snake
	Snakes      [2]Skin // by seat

	Mosaic *game.Mosaic // see [Palette.For]
}

// Racers returns the colours of a race's lanes, from the last, where the planner usually is.
func (p Palette) Racers() [4]int {
	return [...]int{p.Snakes[0].Body[0], p.Snakes[1].Body[0], p.Bonus, p.Apple}
}

// TextColour stands in a palette for the terminal's own text colour.
const TextColour = -1

// A Skin is the colours of one snake.
type Skin struct {
	Head int
	Spot int   // the second snake is spotted, so that it differs in more than colour
	Body []int // laid in bands, there and back again
	// Lanes are by direction, for cells too small to leave a gap between them. The first
	// snake is light going right or down, and dark coming back beside itself.
	Lanes [4]int
}

// Band returns the colour of the segment that was laid at a move.
// It never changes, so a move repaints only the ends of the snake.
func (s Skin) Band(laidAt int) int {
	const bandLength = 3
	period := max(2*len(s.Body)-2, 1)
	band := max(laidAt, -laidAt) / bandLength % period
	return s.Body[min(band, period-band)]
}

// A theme has a palette for 256 colours, and one for 8 or 16.
type theme struct {
	name, about string
	rich, basic Palette
}

// AutoTheme is the theme that follows the terminal's background.
const AutoTheme = "auto"

// Themes returns the names of the themes.
func Themes() []string {
	names := []string{AutoTheme}
	for _, t := range themes {
		names = append(names, t.name)
	}
	return names
}

// IsNamed reports whether a name is that of one theme, and not [AutoTheme] or unknown.
func IsNamed(name string) bool { return findTheme(name, false).name == name }

// AboutTheme describes a theme.
func AboutTheme(name string) string {
	if name == AutoTheme {
		return "Garden on a dark terminal, and paper on a light one."
	}
	return findTheme(name, false).about
}

// PaletteOf returns a theme's palette for a number of colours. An unknown name is taken for [AutoTheme].
func PaletteOf(name string, colours int, onLight bool) Palette {
	t := findTheme(name, onLight)
	if colours < 256 {
		return t.basic
	}
	return t.rich
}

func findTheme(name string, onLight bool) theme {
	for _, t := range themes {
		if t.name == name {
			return t
		}
	}
	if onLight {
		return findTheme("paper", false)
	}
	return themes[0]
}

var themes = []theme{
	{
		name:  "garden",
		about: "Greens on black.",
		rich: Palette{
			Page: 232, Text: 253,
			Accent: 77, Dim: 245, Floor: 239, Wall: 60, Ground: [2]int{233, 234},
			Chessboard: [2]int{233, 239}, Lane: 236,
			Apple: 203, Leaf: 70, Bonus: 220, Wood: 137, Path: 75, Thread: 30,
			Tints: []int{75, 219, 208, 252, 141, 187},
			Eyes:  0, Shine: 231, Ash: 241,
			Snakes: [2]Skin{
				{Head: 155, Body: []int{76, 77, 41, 42, 36, 37}, Lanes: [4]int{77, 78, 29, 28}},
				{Head: 219, Spot: 54, Body: []int{171, 135}, Lanes: [4]int{171, 171, 171, 171}},
			},
		},
		basic: Palette{
			Page: 0, Text: 7,
			Accent: 2, Dim: TextColour, Floor: 4, Wall: 4,
			Apple: 1, Leaf: 2, Bonus: 3, Wood: 3, Path: 5, Thread: 6,
			Tints: []int{5, 7, 3, 6},
			Eyes:  0, Shine: 7, Ash: 4,
			Snakes: [2]Skin{
				{Head: 3, Body: []int{2, 6}, Lanes: [4]int{2, 2, 6, 6}},
				{Head: 7, Spot: 4, Body: []int{5, 5}, Lanes: [4]int{5, 5, 5, 5}},
			},
		},
	},
	{
		name:  "ember",
		about: "Warm colours on black.",
		rich: Palette{
			Page: 232, Text: 253,
			Accent: 215, Dim: 245, Floor: 239, Wall: 95, Ground: [2]int{233, 234},
			Chessboard: [2]int{233, 239}, Lane: 236,
			Apple: 83, Leaf: 94, Bonus: 123, Wood: 138, Path: 153, Thread: 94,
			Tints: []int{153, 213, 227, 252, 141, 37},
			Eyes:  0, Shine: 231, Ash: 241,
			Snakes: [2]Skin{
				{Head: 230, Body: []int{220, 214, 208, 202, 203, 168}, Lanes: [4]int{214, 215, 166, 130}},
				{Head: 159, Spot: 19, Body: []int{45, 33}, Lanes: [4]int{45, 45, 45, 45}},
			},
		},
		basic: Palette{
			Page: 0, Text: 7,
			Accent: 3, Dim: TextColour, Floor: 4, Wall: 5,
			Apple: 2, Leaf: 3, Bonus: 6, Wood: 3, Path: 6, Thread: 3,
			Tints: []int{6, 7, 4, 1},
			Eyes:  0, Shine: 7, Ash: 4,
			Snakes: [2]Skin{
				{Head: 7, Body: []int{3, 1}, Lanes: [4]int{3, 3, 1, 1}},
				{Head: 6, Spot: 4, Body: []int{6, 4}, Lanes: [4]int{6, 6, 6, 6}},
			},
		},
	},
	{
		name:  "paper",
		about: "Dark inks on white.",
		rich: Palette{
			Page: 231, Text: 235,
			Accent: 28, Dim: 242, Floor: 250, Wall: 103, Ground: [2]int{255, 254},
			Chessboard: [2]int{249, 231}, Lane: 253,
			Apple: 160, Leaf: 28, Bonus: 172, Wood: 130, Path: 166, Thread: 109,
			Tints: []int{166, 53, 26, 94, 162, 236},
			Eyes:  231, Shine: 217, Ash: 248,
			Snakes: [2]Skin{
				{Head: 17, Body: []int{64, 28, 29, 30, 31, 25}, Lanes: [4]int{71, 72, 23, 22}},
				{Head: 53, Spot: 218, Body: []int{163, 127}, Lanes: [4]int{163, 163, 163, 163}},
			},
		},
		basic: Palette{
			Page: 15, Text: 0,
			Accent: 4, Dim: TextColour, Floor: 7, Wall: 5,
			Apple: 1, Leaf: 2, Bonus: 4, Wood: 3, Path: 6, Thread: 6,
			Tints: []int{4, 0, 6, 2},
			Eyes:  7, Shine: 3, Ash: 7,
			Snakes: [2]Skin{
				{Head: 0, Body: []int{2, 4}, Lanes: [4]int{2, 2, 4, 4}},
				{Head: 5, Spot: 3, Body: []int{5, 5}, Lanes: [4]int{5, 5, 5, 5}},
			},
		},
	},
	{
		name:  "ocean",
		about: "Blue and orange, safe for colour-blind players.",
		rich: Palette{
			Page: 232, Text: 253,
			Accent: 75, Dim: 245, Floor: 239, Wall: 242, Ground: [2]int{233, 234},
			Chessboard: [2]int{233, 239}, Lane: 236,
			Apple: 214, Leaf: 250, Bonus: 213, Wood: 137, Path: 254, Thread: 60,
			Tints: []int{254, 175, 227, 141, 131, 37},
			Eyes:  0, Shine: 229, Ash: 240,
			Snakes: [2]Skin{
				{Head: 231, Body: []int{81, 75, 39, 33, 32, 26}, Lanes: [4]int{75, 81, 26, 25}},
				{Head: 230, Spot: 94, Body: []int{227, 185}, Lanes: [4]int{227, 227, 227, 227}},
			},
		},
		basic: Palette{
			Page: 0, Text: 7,
			Accent: 6, Dim: TextColour, Floor: 4, Wall: 5,
			Apple: 3, Leaf: 7, Bonus: 5, Wood: 3, Path: 7, Thread: 4,
			Tints: []int{7, 6, 2, 1},
			Eyes:  0, Shine: 3, Ash: 5,
			Snakes: [2]Skin{
				{Head: 7, Body: []int{6, 4}, Lanes: [4]int{6, 6, 4, 4}},
				{Head: 3, Spot: 5, Body: []int{7, 7}, Lanes: [4]int{7, 7, 7, 7}},
			},
		},
	},
}
