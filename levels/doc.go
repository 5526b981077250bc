// Package levels reads and writes the files that hold a game's set-up: levels
// drawn as text, grids from other programs, those of nsnake, GNOME Nibbles and Google Snake,
// judge scripts (Baekjoon 3190), cycle grids and recordings. It also holds the built-in levels.
//
// [Load] and [Read] tell the formats apart by content, and take any line ending,
// and UTF-8 or else UTF-16 with a byte order mark. What they refuse is an [*Error]
// that names the file, the line and the cause. Names and descriptions are
// returned as found, so clean them before writing them to a terminal.
package levels
