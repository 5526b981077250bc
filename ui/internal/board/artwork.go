package board

import (
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/looks"
)

// An artwork is the sprites that go with a snake of one girth. Besides the letters of any [looks.Sprite], they have
//
//	^    a snout, on floor only
//	o    an eye that is a whole character
//	w k  the white and the pupil of a larger eye
//	m t  an open mouth, or else a tongue, on floor only
type artwork struct {
	heads         [4]looks.Sprite // by heading
	evenHeads     [4]looks.Sprite // if another is needed where a head starts on a character's top edge
	spot, chevron looks.Sprite    // on the first snake and on the rival, facing right
	burst         looks.Sprite    // of a crash, by a head that faces right
}

// slimGirth is the widest that has no room for eyes of pixels, or for a tail that narrows evenly.
const slimGirth = 2

// A slim head's eyes are two pixels high, so its four sprites are not one turned about.
var artworks = map[int]*artwork{
	1: {
		heads: [4]looks.Sprite{
			game.Right: looks.NewSprite(`(oo ### ...`),
			game.Down:  looks.NewSprite(`o#o ### (#)`),
			game.Left:  looks.NewSprite(`oo) ### ...`),
			game.Up:    looks.NewSprite(`(^) o#o ### ... ...`),
		},
		chevron: looks.NewSprite(`#`),
		burst:   looks.NewSprite(`.#. .s. .#.`),
	},
	2: {
		heads: [4]looks.Sprite{
			game.Right: looks.NewSprite(`###. #oo# #### ###.`),
			game.Down:  looks.NewSprite(`#### #oo# #### .##.`),
			game.Left:  looks.NewSprite(`.### #oo# #### .###`),
			game.Up:    looks.NewSprite(`.##. #oo# #### ####`),
		},
		evenHeads: [4]looks.Sprite{
			game.Right: looks.NewSprite(`###. #o## #o## ###.`),
			game.Down:  looks.NewSprite(`#### #oo# #### .##. .... ....`),
			game.Left:  looks.NewSprite(`.### ##o# ##o# .###`),
			game.Up:    looks.NewSprite(`.... .... .##. #oo# #### ####`),
		},
		burst:   looks.NewSprite(`.#.. #s#. #s#. .#..`),
		chevron: looks.NewSprite(`## ##`),
	},
	3: {
		heads: looks.NewSprite(`
			..####...
			..#wk##.t
			..####mt.
			..#wk##.t
			..####...`).Turns(),
		spot:    looks.NewSprite(`#`),
		chevron: looks.NewSprite(`##. .## ##.`),
		burst:   looks.NewSprite(`#.#.# .#s#. #sss# .#s#. #.#.#`),
	},
	5: {
		heads: looks.NewSprite(`
			...###.....
			..#ww###...
			..#wk##mm.t
			..####mmmt.
			..#wk##mm.t
			..#ww###...
			...###.....`).Turns(),
		spot:    looks.NewSprite(`.#. ### .#.`),
		chevron: looks.NewSprite(`##... .##.. ..##. .##.. ##...`),
		burst:   looks.NewSprite(`#..#..# .#####. .#sss#. ##sss## .#sss#. .#####. #..#..#`),
	},
	7: {
		heads: looks.NewSprite(`
			...#####.....
			..#www####...
			..#wkk#####..
			..#wkk###mm.t
			..######mmmt.
			..#wkk###mm.t
			..#wkk#####..
			..#www####...
			...#####.....`).Turns(),
		spot:    looks.NewSprite(`.###. ##### .###.`),
		chevron: looks.NewSprite(`##..... .##.... ..##... ...##.. ..##... .##.... ##.....`),
		burst: looks.NewSprite(`
			....#....
			.#.###.#.
			..##s##..
			.##sss##.
			##sssss##
			.##sss##.
			..##s##..
			.#.###.#.
			....#....`),
	},
}
