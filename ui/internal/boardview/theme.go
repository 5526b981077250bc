package boardview

import (
	"slices"
)

// A palette is a theme's colours, by their numbers in the terminal's table.
// Those are shorter to send than RGB. Outside a board, the background is the terminal's own.
type palette struct {
	accent, dim, floor, wall int
	head, eyes, apple, path  int
	leaf, shine, bonus, ash  int    // ash is for a ghost, and for a dead snake
	ground                   [2]int // two tiles; only a palette of 256 has them
	body                     []int  // laid in bands, there and back again
	// Half blocks leave no gaps, so there the body's colour is that of its way:
	// light going right or down, and dark coming back beside it.
	lanes [4]int

	thread    int // the cycle in the editor
	rivalHead int
	rival     [2]int // a duel's second snake
}

// A theme has a palette for 256 colours, and one for 8 or 16.
type theme struct {
	name, about string
	rich, basic palette
}

// terminalText stands for the terminal's own text colour.
const terminalText = -1

var themes = []theme{
	{
		"garden", "Greens, for a dark terminal.",
		palette{
			accent: 77, dim: 245, floor: 239, wall: 60, head: 227, eyes: 0, apple: 203, path: 74,
			body: []int{76, 77, 41, 42, 36, 37}, lanes: [4]int{77, 78, 29, 28},
			leaf: 70, shine: 231, bonus: 220, ash: 241, ground: [2]int{233, 234},
			thread: 23, rivalHead: 219, rival: [2]int{171, 134},
		},
		palette{
			accent: 2, dim: terminalText, floor: 4, wall: 4, head: 3, eyes: 0, apple: 1, path: 5,
			body: []int{2, 6}, lanes: [4]int{2, 2, 6, 6},
			leaf: 2, shine: 7, bonus: 3, ash: 4,
			thread: 6, rivalHead: 7, rival: [2]int{5, 5},
		},
	},
	{
		"ember", "Warm colours, for a dark terminal.",
		palette{
			accent: 215, dim: 245, floor: 239, wall: 95, head: 230, eyes: 0, apple: 83, path: 110,
			body: []int{220, 214, 208, 202, 203, 168}, lanes: [4]int{214, 215, 166, 130},
			leaf: 94, shine: 231, bonus: 123, ash: 241, ground: [2]int{233, 234},
			thread: 58, rivalHead: 159, rival: [2]int{45, 33},
		},
		palette{
			accent: 3, dim: terminalText, floor: 4, wall: 5, head: 7, eyes: 0, apple: 2, path: 6,
			body: []int{3, 1}, lanes: [4]int{3, 3, 1, 1},
			leaf: 3, shine: 7, bonus: 6, ash: 4,
			thread: 3, rivalHead: 6, rival: [2]int{6, 4},
		},
	},
	{
		"paper", "Dark inks, for a light terminal.",
		palette{
			accent: 28, dim: 242, floor: 250, wall: 103, head: 17, eyes: 231, apple: 160, path: 166,
			body: []int{64, 28, 29, 30, 31, 25}, lanes: [4]int{71, 72, 23, 22},
			leaf: 28, shine: 217, bonus: 172, ash: 248, ground: [2]int{255, 254},
			thread: 151, rivalHead: 53, rival: [2]int{163, 127},
		},
		palette{
			accent: 4, dim: terminalText, floor: 7, wall: 5, head: 0, eyes: 7, apple: 1, path: 6,
			body: []int{2, 4}, lanes: [4]int{2, 2, 4, 4},
			leaf: 2, shine: 3, bonus: 3, ash: 7,
			thread: 6, rivalHead: 5, rival: [2]int{5, 5},
		},
	},
	{
		"ocean", "Blue and orange, safe for colour-blind players.",
		palette{
			accent: 75, dim: 245, floor: 239, wall: 242, head: 231, eyes: 0, apple: 214, path: 250,
			body: []int{81, 75, 39, 33, 32, 26}, lanes: [4]int{75, 81, 26, 25},
			leaf: 250, shine: 229, bonus: 213, ash: 240, ground: [2]int{233, 234},
			thread: 24, rivalHead: 230, rival: [2]int{227, 185},
		},
		palette{
			accent: 6, dim: terminalText, floor: 4, wall: 5, head: 7, eyes: 0, apple: 3, path: 7,
			body: []int{6, 4}, lanes: [4]int{6, 6, 4, 4},
			leaf: 7, shine: 3, bonus: 5, ash: 5,
			thread: 4, rivalHead: 3, rival: [2]int{7, 7},
		},
	},
}

// Auto is the theme that follows the terminal's background.
const Auto = "auto"

// Themes returns the names of the themes.
func Themes() []string {
	names := []string{Auto}
	for _, t := range themes {
		names = append(names, t.name)
	}
	return names
}

// AboutTheme describes a theme.
func AboutTheme(name string) string {
	if name == Auto {
		return "Garden on a dark terminal, and paper on a light one."
	}
	return findTheme(name, false).about
}

func findTheme(name string, light bool) theme {
	i := slices.IndexFunc(themes, func(t theme) bool { return t.name == name })
	if i < 0 && light {
		return findTheme("paper", false)
	}
	return themes[max(i, 0)]
}
