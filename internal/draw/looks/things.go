package looks

import (
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/scene"
)

// All is the table of looks, in the order of a legend and of the editor's tools.
var All = []Look{
	{
		Kind: scene.Kind(game.Apple), Tool: "apple", ToolHelp: "place or remove an apple",
		Colour: func(p Palette) int { return p.Apple }, Layer: Food, IsFruit: true,
		Glyphs: Characters{Figures: Figures{{"● "}, {"▗▄▟▖", "▝██▘"}, {" ▄▄▟▖ ", "▐████▌", " ▀██▀ "}}, Dots: "°o8"},
		ASCII:  Characters{Figures: Figures{{"()"}, {"(@@)"}, {" .-/. ", "(@@@@)", " `--' "}}, Dots: "*@@"},
		Sprites: map[int]Sprite{
			2: NewSprite(`..l. (##) (##) .##.`),
			3: NewSprite(`..ll. .###. (s##) (###) .###.`),
			5: NewSprite(`....ll. ..#l#.. .#s###. .#####. .#####. ..###.. .......`),
			7: NewSprite(`
				.....ll..
				....ll...
				..##l##..
				.#s#####.
				.#s#####.
				.#######.
				.#######.
				..#####..
				.........`),
		},
		Shape: []Part{
			fruit(0.5, 0.58, 0.4, Shadow), fruit(0.47, 0.545, 0.36, Own),
			oval(0.48, 0.19, 0.12, 0.03, 1.3, Shadow), oval(0.67, 0.14, 0.17, 0.085, -0.45, Leaf),
			oval(0.31, 0.46, 0.1, 0.055, -1, Shine),
		},
	},
	{
		Kind: scene.Bonus, Colour: func(p Palette) int { return p.Bonus }, Layer: Marker,
		Glyphs:  Characters{Figures: Figures{{"◆ "}}, Dots: "$$$"},
		ASCII:   Characters{Figures: Figures{{"$$"}}, Dots: "$$$"},
		Sprites: map[int]Sprite{1: diamond(3), 2: diamond(4), 3: diamond(5), 5: diamond(7), 7: diamond(9)}, HasTexture: true,
		Shape: []Part{star(0.5, 0.54, 0.24, 0.5, Own), star(0.5, 0.54, 0.1, 0.22, Glow)},
	},
	pad(Look{Kind: scene.Kind(game.Portal), Word: "portal", Tool: "portal", ToolHelp: "join two cells; on a pad, one way or two"}),
	pad(Look{Kind: scene.Kind(game.OneWayPortal), Word: "portal"}),
	{
		Kind: scene.Exit, Word: "exit",
		Glyphs: Characters{Figures: Figures{{"§ "}}},
		ASCII:  Characters{Figures: Figures{{"§ "}}},
		Shape: []Part{
			polygon(Own, 0.98, 0.98, 0.98, 0.68, 0.68, 0.98), polygon(Own, 0.02, 0.98, 0.32, 0.98, 0.02, 0.68),
			polygon(Own, 0.02, 0.02, 0.02, 0.32, 0.32, 0.02), polygon(Own, 0.98, 0.02, 0.68, 0.02, 0.98, 0.32),
		},
	},
	pad(Look{Kind: scene.Kind(game.RandomPortal), Word: "random", Colour: func(p Palette) int { return p.Dim }}),
	key, gate, box, arrow,
}

var unknown = pad(Look{Word: "unknown", Colour: func(p Palette) int { return p.Accent }})

// pad gives a look the form of a well with a letter in it.
func pad(l Look) Look {
	l.Glyphs = Characters{Figures: Figures{{"§○"}}, IsReversed: true, Dots: `"_0`}
	l.ASCII = Characters{Figures: Figures{{"§ "}}, IsReversed: true, Dots: `"_0`}
	l.HasTexture = true
	l.Sprites = map[int]Sprite{
		1: NewSprite(`(#) (#) ...`),
		2: NewSprite(`(##) #### #### (##)`),
		3: NewSprite(`.###. ##### ##### ##### .###.`),
		5: NewSprite(`..###.. .#...#. #.....# #.....# #.....# .#...#. ..###..`),
		7: NewSprite(`
			..#####..
			.##...##.
			##.....##
			#.......#
			#.......#
			#.......#
			##.....##
			.##...##.
			..#####..`),
	}
	l.Shape = []Part{oval(0.5, 0.5, 0.5, 0.5, 0, Own), oval(0.5, 0.5, 0.4, 0.4, 0, Page)}
	return l
}
