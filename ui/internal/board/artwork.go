package board

import "github.com/snake/snake/game"

// An artwork is the sprites that go with a snake of one girth. Their letters are
//
//	.    nothing
//	#    the thing's own colour
//	( )  the right and the left half of that, on floor only
//	^    a snout, on floor only
//	o    an eye that is a whole character
//	w k  the white and the pupil of a larger eye
//	m t  an open mouth, or else a tongue, on floor only
//	l s  a leaf and a shine
type artwork struct {
	heads         [4]sprite // by heading
	evenHeads     [4]sprite // if another is needed where a head starts on a character's top edge
	spot, chevron sprite    // on the first snake and on the rival, facing right
	apple, pad    sprite    // the smallest apple is characters, and has none
	burst         sprite    // of a crash, by a head that faces right
}

// slimGirth is the widest that has no room for eyes of pixels, or for a tail that narrows evenly.
const slimGirth = 2

// A slim head's eyes are two pixels high, so its four sprites are not one turned about.
var artworks = map[int]*artwork{
	1: {
		heads: [4]sprite{
			game.Right: newSprite(`(oo ### ...`),
			game.Down:  newSprite(`o#o ### (#)`),
			game.Left:  newSprite(`oo) ### ...`),
			game.Up:    newSprite(`(^) o#o ### ... ...`),
		},
		chevron: newSprite(`#`),
		burst:   newSprite(`.#. .s. .#.`),
		pad:     newSprite(`(#) (#) ...`),
	},
	2: {
		heads: [4]sprite{
			game.Right: newSprite(`###. #oo# #### ###.`),
			game.Down:  newSprite(`#### #oo# #### .##.`),
			game.Left:  newSprite(`.### #oo# #### .###`),
			game.Up:    newSprite(`.##. #oo# #### ####`),
		},
		evenHeads: [4]sprite{
			game.Right: newSprite(`###. #o## #o## ###.`),
			game.Down:  newSprite(`#### #oo# #### .##. .... ....`),
			game.Left:  newSprite(`.### ##o# ##o# .###`),
			game.Up:    newSprite(`.... .... .##. #oo# #### ####`),
		},
		burst:   newSprite(`.#.. #s#. #s#. .#..`),
		chevron: newSprite(`## ##`),
		apple:   newSprite(`..l. (##) (##) .##.`),
		pad:     newSprite(`(##) #### #### (##)`),
	},
	3: {
		heads: newSprite(`
			..####...
			..#wk##.t
			..####mt.
			..#wk##.t
			..####...`).turns(),
		spot:    newSprite(`#`),
		chevron: newSprite(`##. .## ##.`),
		apple:   newSprite(`..ll. .###. (s##) (###) .###.`),
		pad:     newSprite(`.###. ##### ##### ##### .###.`),
		burst:   newSprite(`#.#.# .#s#. #sss# .#s#. #.#.#`),
	},
	5: {
		heads: newSprite(`
			...###.....
			..#ww###...
			..#wk##mm.t
			..####mmmt.
			..#wk##mm.t
			..#ww###...
			...###.....`).turns(),
		spot:    newSprite(`.#. ### .#.`),
		chevron: newSprite(`##... .##.. ..##. .##.. ##...`),
		apple:   newSprite(`....ll. ..#l#.. .#s###. .#####. .#####. ..###.. .......`),
		pad:     newSprite(`..###.. .#...#. #.....# #.....# #.....# .#...#. ..###..`),
		burst:   newSprite(`#..#..# .#####. .#sss#. ##sss## .#sss#. .#####. #..#..#`),
	},
	7: {
		heads: newSprite(`
			...#####.....
			..#www####...
			..#wkk#####..
			..#wkk###mm.t
			..######mmmt.
			..#wkk###mm.t
			..#wkk#####..
			..#www####...
			...#####.....`).turns(),
		spot:    newSprite(`.###. ##### .###.`),
		chevron: newSprite(`##..... .##.... ..##... ...##.. ..##... .##.... ##.....`),
		apple: newSprite(`
			.....ll..
			....ll...
			..##l##..
			.#s#####.
			.#s#####.
			.#######.
			.#######.
			..#####..
			.........`),
		pad: newSprite(`
			..#####..
			.##...##.
			##.....##
			#.......#
			#.......#
			#.......#
			##.....##
			.##...##.
			..#####..`),
		burst: newSprite(`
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
