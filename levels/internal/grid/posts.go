package grid

import (
	"slices"
	"strings"
)

// In a maze of lines, the walls stand between the rooms. Each post, wall, gap and room becomes one cell.

const (
	barsAcross = "-─━═╴╶╸╺"
	barsDown   = "│┃║┌┐┬├┤┼╷╔╗╦╠╣╬┏┓┳┣┫╋╻╭╮" // those that reach the row below
)

func (c cells) withRoomsAsCells(wall string) cells {
	if strings.Contains(wall, "_") {
		return c.withUnderscoresAsRows()
	}
	across, down := c.pitch(wall)
	if across < 2 || down == 0 {
		return c
	}
	if down == 1 && strings.ContainsAny(wall, barsDown) {
		c = c.withRowsBetween()
	}
	// Rooms side by side are as wide as the gap between posts; one room may be any size.
	if across == len(c[0])-1 && down == len(c)-1 {
		return c
	}
	return c.shrunk(across, wall).turned().shrunk(down, wall).turned()
}

// pitch returns how many columns and rows there are from one post to the next.
func (c cells) pitch(wall string) (across, down int) {
	for i, row := range c {
		for j, mark := range row {
			if !strings.ContainsRune(wall, mark) {
				continue
			}
			// Box lines have no mark for a post, so one is wherever a line ends.
			endsAcross := isBoxLine(mark) && (j > 0 && row[j-1] == ' ' || j+1 < len(row) && row[j+1] == ' ')
			endsDown := isBoxLine(mark) && (i > 0 && c[i-1][j] == ' ' || i+1 < len(c) && c[i+1][j] == ' ')
			if endsAcross || !strings.ContainsRune(barsAcross, mark) {
				across = gcd(across, j)
			}
			if endsDown || !strings.ContainsRune("|│┃║", mark) {
				down = gcd(down, i)
			}
		}
	}
	return across, down
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// shrunk makes one column of those between two posts.
func (c cells) shrunk(pitch int, wall string) cells {
	if pitch <= 2 {
		return c
	}
	small := make(cells, len(c))
	for i, row := range c {
		for room := range slices.Chunk(row, pitch) {
			small[i] = append(small[i], room[0])
			if len(room) > 1 {
				small[i] = append(small[i], chiefMark(room[1:], wall))
			}
		}
	}
	return small
}

// chiefMark is a wall if there is one, or else whatever is no space.
func chiefMark(marks []rune, wall string) rune {
	chief := ' '
	for _, mark := range marks {
		if strings.ContainsRune(wall, mark) {
			return mark
		}
		if mark != ' ' {
			chief = mark
		}
	}
	return chief
}

func (c cells) turned() cells {
	turned := make(cells, len(c[0]))
	for _, row := range c {
		for j, mark := range row {
			turned[j] = append(turned[j], mark)
		}
	}
	return turned
}

// withRowsBetween is for box lines in which every row is one of posts, and the rooms have none.
func (c cells) withRowsBetween() (tall cells) {
	for _, row := range c {
		between := slices.Clone(row)
		for j, mark := range row {
			if !strings.ContainsRune(barsDown, mark) {
				between[j] = ' '
			}
		}
		tall = append(tall, row, between)
	}
	return tall[:len(tall)-1]
}

// withUnderscoresAsRows is for |_| mazes, where one character is a room and the wall below it.
func (c cells) withUnderscoresAsRows() (tall cells) {
	for _, row := range c {
		rooms, below := slices.Clone(row), slices.Clone(row)
		for j, mark := range row {
			if mark == '_' {
				rooms[j] = ' '
			} else if !isLine(mark) {
				below[j] = ' '
			}
			if j%2 == 0 {
				below[j] = '|'
			}
		}
		tall = append(tall, rooms, below)
	}
	return tall[1:]
}
