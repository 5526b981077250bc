package raster

import (
	"cmp"
	"image"
	"iter"
	"slices"
)

// A band is a run of rows or columns of pixels.
type band struct{ from, to int }

func (b band) width() int { return b.to - b.from }

// inner leaves out the ends, where a wall may be ragged.
func (b band) inner() band {
	ragged := min(b.width()/4, 1+b.width()/16)
	return band{b.from + ragged, b.to - ragged}
}

// A leaning settles what the spacing of lines leaves in doubt.
type leaning struct {
	faintest float64 // a line has at least this share of the walls of the fullest
	shortest float64 // a gap counts as one more corridor if it has this share of one to spare
}

// The first passes over arrows and letters, and the second finds lines on which a single wall lies, or none.
var leanings = [...]leaning{{faintest: 0.08, shortest: 0.7}, {faintest: 0.02, shortest: 0.4}}

// lineCells reads ink as walls that are drawn along lines, however those are spaced and wherever in a post they end.
// It returns the floor, if any, and counts the cells that are neither bare nor full.
func lineCells(ink, turned Bitmap) (best Bitmap, fewestMixed int) {
	inRows, inCols := wallLengths(ink), wallLengths(turned)
	for _, lean := range leanings {
		rows, cols := wallsAndCorridors(inRows, lean), wallsAndCorridors(inCols, lean)
		if rows == nil || cols == nil || !areAlike(rows[2].width(), cols[2].width()) {
			continue
		}
		floor, mixed := sampleBands(ink, turned, rows, cols)
		if best.on == nil || mixed < fewestMixed {
			best, fewestMixed = floor, mixed
		}
	}
	return best, fewestMixed
}

func sampleBands(ink, turned Bitmap, rows, cols []band) (floor Bitmap, mixed int) {
	floor = NewBitmap(len(cols), len(rows))
	for y, row := range rows {
		for x, col := range cols {
			var share float64
			switch {
			case y%2 == 0 && x%2 == 1:
				share = wallShare(ink, row, col.inner())
			case y%2 == 1 && x%2 == 0:
				share = wallShare(turned, col, row.inner())
			default:
				share = ink.share(image.Rect(col.inner().from, row.inner().from, col.inner().to, row.inner().to))
			}
			floor.Set(x, y, share < 0.5)
			isPost := x%2 == 0 && y%2 == 0
			if !isPost && share > 0.15 && share < 0.9 {
				mixed++
			}
		}
	}
	followSides(floor)
	return floor, mixed
}

// wallShare is how much of the length of a level wall has ink, anywhere in its thickness.
func wallShare(ink Bitmap, thickness, length band) float64 {
	inked := 0
	for x := length.from; x < length.to; x++ {
		if ink.countIn(image.Rect(x, thickness.from, x+1, thickness.to)) > thickness.width()/4 {
			inked++
		}
	}
	return float64(inked) / float64(length.width())
}

// followSides closes each post that a wall reaches, and opens each room that has a way in, whatever is drawn there.
func followSides(floor Bitmap) {
	for y := range floor.Height {
		isRoom := y%2 == 1
		for x := y % 2; x < floor.Width; x += 2 {
			for _, side := range sides {
				if floor.contains(x+side.X, y+side.Y) && floor.At(x+side.X, y+side.Y) == isRoom {
					floor.Set(x, y, isRoom)
				}
			}
		}
	}
}

// wallsAndCorridors parts the rows into bands that are those two by turns, with a wall first and last.
// It returns nothing if the walls are too few, or are not alike.
func wallsAndCorridors(lengths []int, lean leaning) []band {
	walls := wallRows(lengths, lean)
	if len(walls) < 3 {
		return nil
	}
	var widths, gaps []int
	for i, wall := range walls[1:] {
		widths = append(widths, wall.width())
		gaps = append(gaps, wall.from-walls[i].to)
	}
	// The outer walls may be of any width, since a margin in their colour is one with them.
	widths = widths[:len(widths)-1]
	width, gap := quantile(widths, 0.5), quantile(gaps, 0.4)
	if !areAlike(slices.Min(widths), slices.Max(widths)) || slices.Min(gaps) < gap/3 {
		return nil
	}
	// A drawing that is clipped may have lost an outer wall.
	if walls[0].from > gap/2 {
		walls = slices.Insert(walls, 0, band{0, 1})
	}
	if len(lengths)-walls[len(walls)-1].to > gap/2 {
		walls = append(walls, band{len(lengths) - 1, len(lengths)})
	}
	bands := []band{walls[0]}
	for _, wall := range walls[1:] {
		// A gap of two or more corridors hides lines on which few walls lie, or none.
		start := bands[len(bands)-1].to
		span := wall.from + width - start
		rooms := max(1, int(float64(span)/float64(gap+width)+1-lean.shortest))
		for room := 1; room < rooms; room++ {
			end := start + (span*room+rooms/2)/rooms
			bands = append(bands, band{bands[len(bands)-1].to, end - width}, band{end - width, end})
		}
		bands = append(bands, band{bands[len(bands)-1].to, wall.from}, wall)
	}
	// With many lines hidden it is a plan of rooms, whose proportions matter.
	isEmpty := func(b band) bool { return b.width() < 1 }
	if len(bands) < 7 || len(bands) > 3*len(walls)+1 || slices.ContainsFunc(bands, isEmpty) {
		return nil
	}
	return bands
}

// areAlike reports whether two walls may be of one pen, given a pixel of blur on either side.
func areAlike(a, b int) bool { return max(a, b) <= 2+min(a, b)*3/2 }

// wallLengths returns how much ink in each row runs on for longer than a wall is thick. A corridor only crosses walls.
func wallLengths(ink Bitmap) []int {
	long := 1.5*wallThickness(ink) + 1
	lengths := make([]int, ink.Height)
	for y := range ink.Height {
		for run := range runs(ink.row(y)) {
			if float64(run.width()) >= long {
				lengths[y] += run.width()
			}
		}
	}
	return lengths
}

func wallRows(lengths []int, lean leaning) []band {
	base := quantile(lengths, 0.15) // thick outer walls add to every row
	least := base + int(lean.faintest*float64(slices.Max(lengths)-base))
	isWall := make([]bool, len(lengths))
	for y, length := range lengths {
		isWall[y] = length > least
	}
	return slices.Collect(runs(isWall))
}

// wallThickness is the mean length of the inner runs of ink, in a row that has short ones.
func wallThickness(ink Bitmap) float64 {
	var means []float64
	for y := range ink.Height {
		var sum, count float64
		for run := range runs(ink.row(y)) {
			if run.from > 1 && run.to < ink.Width-1 {
				sum += float64(run.width())
				count++
			}
		}
		if count > 0 {
			means = append(means, sum/count)
		}
	}
	if means == nil {
		return 0
	}
	return quantile(means, 0.25)
}

// runs yields the stretches of flags that are on.
func runs(flags []bool) iter.Seq[band] {
	return func(yield func(band) bool) {
		for to := 0; to < len(flags); to++ {
			from := to
			for to < len(flags) && flags[to] {
				to++
			}
			if to > from && !yield(band{from, to}) {
				return
			}
		}
	}
}

// quantile returns the value that has a share of the others below it.
func quantile[T cmp.Ordered](values []T, share float64) T {
	return slices.Sorted(slices.Values(values))[int(share*float64(len(values)))]
}
