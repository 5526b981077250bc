package looks

import (
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/scene"
)

// The rows of All for keys, gates, boxes and arrows. None is round or reversed, as a portal is.

var key = Look{
	Kind: scene.Kind(game.Key), Word: "key", Tool: "key", ToolHelp: "place a key; again for the next letter",
	Layer: Marker, HasSmallLetter: true, LetterShift: -0.24,
	Glyphs: Characters{Figures: Figures{{"§╖"}, {"§═╦╗"}, {"╭─╮   ", "│§╞═╦╗", "╰─╯   "}}, Dots: "⌐¬F"},
	ASCII:  Characters{Figures: Figures{{"§-"}, {"§-mm"}, {" _    ", "(§)==,", "    ''"}}, Dots: "FfF"},
	Sprites: map[int]Sprite{
		1: NewSprite(`... ### ..#`),
		2: NewSprite(`.... #### ##.# ....`),
		3: NewSprite(`..... ###.. ##### ###.# .....`),
		5: NewSprite(`....... .#..... ###.... ####### ###.#.# .#..... .......`),
		7: NewSprite(`
			.........
			.........
			.###.....
			#####....
			#########
			#####.#.#
			.###..#.#
			.........
			.........`),
	},
	Shape: []Part{
		bar(Own, 0.45, 0.44, 0.97, 0.56), bar(Own, 0.67, 0.5, 0.77, 0.72), bar(Own, 0.85, 0.5, 0.97, 0.76),
		oval(0.26, 0.5, 0.26, 0.29, 0, Own), oval(0.26, 0.5, 0.18, 0.21, 0, Page),
	},
}

var gate = Look{
	Kind: scene.Kind(game.Gate), Word: "gate", Tool: "gate", ToolHelp: "place a gate; again for the next letter",
	HasSmallLetter: true,
	Glyphs:         Characters{Figures: Figures{{"§╫"}, {"╬§╬╬", "╬╬╬╬"}, {"╔╦╦╦╦╗", "╠╣§╠╬╣", "╚╩╩╩╩╝"}}, Dots: "╨╥╫"},
	ASCII:          Characters{Figures: Figures{{"§|"}, {"|§||", "|==|"}, {"|====|", "||§|||", "|====|"}}, Dots: "TIH"},
	Sprites: map[int]Sprite{
		1: NewSprite(`#.# ### #.#`),
		2: NewSprite(`#..# #### #### #..#`),
		3: NewSprite(`##### #.#.# #.#.# #.#.# #####`),
		5: NewSprite(`####### #.#.#.# #.###.# #.###.# #.###.# #.#.#.# #######`),
		7: NewSprite(`
			#########
			#.#.#.#.#
			#.#.#.#.#
			#.#####.#
			#########
			#.#####.#
			#.#.#.#.#
			#.#.#.#.#
			#########`),
	},
	Shape: []Part{
		bar(Shadow, 0, 0.14, 1, 0.24), bar(Shadow, 0, 0.76, 1, 0.86),
		bar(Own, 0.03, 0.02, 0.13, 0.98), bar(Own, 0.24, 0.02, 0.34, 0.98), bar(Own, 0.45, 0.02, 0.55, 0.98),
		bar(Own, 0.66, 0.02, 0.76, 0.98), bar(Own, 0.87, 0.02, 0.97, 0.98),
		bar(Own, 0.24, 0.24, 0.76, 0.76), bar(Page, 0.3, 0.29, 0.7, 0.71),
	},
}

var box = Look{
	Kind: scene.Kind(game.Box), Word: "box", Tool: "box", ToolHelp: "place or remove a box to push",
	Colour: func(p Palette) int { return p.Wood }, Layer: Marker,
	Glyphs: Characters{Figures: Figures{{"▣ "}, {"┌╲╱┐", "└╱╲┘"}, {"┏━━━━┓", "┃ ╳╳ ┃", "┗━━━━┛"}}, Dots: "▫□▣"},
	ASCII:  Characters{Figures: Figures{{"[]"}, {`[\/]`, `[/\]`}, {"+----+", "| >< |", "+----+"}}, Dots: "nuU"},
	Sprites: map[int]Sprite{
		2: NewSprite(`#### #..# #..# ####`),
		3: NewSprite(`##### #..## #.#.# ##..# #####`),
		5: NewSprite(`####### ##...## #.#.#.# #..#..# #.#.#.# ##...## #######`),
		7: NewSprite(`
			#########
			##.....##
			#.#...#.#
			#..#.#..#
			#...#...#
			#..#.#..#
			#.#...#.#
			##.....##
			#########`),
	},
	Shape: []Part{
		bar(Own, 0.07, 0.07, 0.93, 0.93), bar(Deep, 0.2, 0.2, 0.8, 0.8),
		polygon(Shadow, 0.2, 0.2, 0.29, 0.2, 0.8, 0.71, 0.8, 0.8, 0.71, 0.8, 0.2, 0.29),
		polygon(Own, 0.8, 0.2, 0.8, 0.29, 0.29, 0.8, 0.2, 0.8, 0.2, 0.71, 0.71, 0.2),
	},
}

var arrow = pointing(Look{
	Kind: scene.Kind(game.Arrow), Word: "one way", Tool: "arrow", ToolHelp: "place an arrow; again to turn it",
	Colour: func(p Palette) int { return p.Text },
	Sprites: map[int]Sprite{
		3: NewSprite(`.#... .##.. .###. .##.. .#...`), // with a stem, so few pixels would be a cross
		5: NewSprite(`...#... ...##.. ...###. ####### ...###. ...##.. ...#...`),
		7: NewSprite(`
			.........
			....#....
			....##...
			....###..
			.#######.
			....###..
			....##...
			....#....
			.........`),
	},
	Shape: []Part{polygon(Own, 0.16, 0.4, 0.48, 0.4, 0.48, 0.2, 0.86, 0.5, 0.48, 0.8, 0.48, 0.6, 0.16, 0.6)},
}, [4]Figures{
	{{"→ "}, {"━━▶ "}, {"━━━━▶ "}},
	{{"↓ "}, {" ┃  ", " ▼  "}, {"  ┃   ", "  ┃   ", "  ▼   "}},
	{{"← "}, {"◀━━ "}, {"◀━━━━ "}},
	{{"↑ "}, {" ▲  ", " ┃  "}, {"  ▲   ", "  ┃   ", "  ┃   "}},
}, [4]Figures{
	{{"->"}, {"--->"}, {`   \  `, "----> ", "   /  "}},
	{{`\/`}, {" || ", ` \/ `}, {"  ||  ", ` \||/ `, `  \/  `}},
	{{"<-"}, {"<---"}, {`  /   `, " <----", `  \   `}},
	{{`/\`}, {` /\ `, " || "}, {`  /\  `, ` /||\ `, "  ||  "}},
})

// pointing gives a look that faces right its four ways. Characters cannot be turned, and so are listed.
func pointing(right Look, glyphs, ascii [4]Figures) Look {
	all := right
	for d := range game.Direction(4) {
		way := right
		way.Glyphs = Characters{Figures: glyphs[d], Dots: [...]string{"→→→", "↓↓↓", "←←←", "↑↑↑"}[d]}
		way.ASCII = Characters{Figures: ascii[d], Dots: [...]string{"}}}", "VVV", "{{{", "MMM"}[d]}
		way.Sprites, way.Shape = map[int]Sprite{}, nil
		for girth, sprite := range right.Sprites {
			way.Sprites[girth] = sprite.Facing(d)
		}
		for _, part := range right.Shape {
			way.Shape = append(way.Shape, part.facing(d))
		}
		all.ways = append(all.ways, way)
	}
	return all
}
