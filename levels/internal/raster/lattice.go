package raster

import (
	"image"
	"math"
)

// leastCells is the side of the smallest maze, which has three rooms.
const leastCells = 7

// latticeCells reads ink as the square cells whose borders fit its edges best.
// It returns the floor, if any, and counts the cells that are neither bare nor full.
func latticeCells(ink, turned Bitmap) (floor Bitmap, mixed int) {
	across, down := edgesOf(ink), edgesOf(turned)
	if min(len(across.bands()), len(down.bands())) < 5 {
		return floor, 0 // a block letter
	}
	// Anything fits cells of a few pixels, but only a maze has edges all over.
	isBusy := func(pitch float64) bool {
		return pitch >= 4 || (across.total+down.total)*pitch >= 0.4*float64(len(ink.on))
	}
	rows, cols, best := 0, 0, 0.6
	for count := leastCells; count <= ink.Width/2; count++ {
		pitch := float64(ink.Width) / float64(count)
		high := int(math.Round(float64(ink.Height) / pitch))
		isSquare := high >= leastCells && math.Abs(float64(ink.Height)-pitch*float64(high)) <= 1+pitch/5
		if !isSquare || !isBusy(pitch) {
			continue
		}
		if fit := min(across.fit(count), down.fit(high)); fit > best {
			rows, cols, best = high, count, fit+0.001 // cells of half the size fit as well
		}
	}
	if rows > 0 {
		return sample(ink, evenBands(rows, ink.Height), evenBands(cols, ink.Width))
	}
	if !isBusy(1) {
		return floor, 0
	}
	// Smaller cells are the pixels, unless those between the edges make a better maze.
	floor, _ = sample(ink, evenBands(ink.Height, ink.Height), evenBands(ink.Width, ink.Width))
	if wider, _ := sample(ink, down.bands(), across.bands()); alternates(wider) && !alternates(floor) {
		floor = wider
	}
	return floor, 0
}

// edges say in how many rows the ink begins or ends, at each column of pixels.
type edges struct {
	counts []float64
	total  float64
}

func edgesOf(ink Bitmap) edges {
	e := edges{counts: make([]float64, ink.Width)}
	for y := range ink.Height {
		for x, row := 1, ink.row(y); x < ink.Width; x++ {
			if row[x] != row[x-1] {
				e.counts[x]++
				e.total++
			}
		}
	}
	return e
}

// fit is 1 if all lie on the borders of so many cells, and about 0 if they lie anywhere.
func (e edges) fit(cells int) (sum float64) {
	for at, count := range e.counts {
		if count > 0 {
			sum += count * math.Cos(2*math.Pi*float64(at*cells)/float64(len(e.counts)))
		}
	}
	return sum / max(e.total, 1)
}

// bands returns those from each column that has edges to the next.
func (e edges) bands() (bands []band) {
	for at, count := range e.counts {
		if at == 0 || count > 0 {
			bands = append(bands, band{from: at})
		}
		bands[len(bands)-1].to = at + 1
	}
	return bands
}

func evenBands(count, pixels int) (bands []band) {
	for i := range count {
		bands = append(bands, band{(i*pixels + count/2) / count, ((i+1)*pixels + count/2) / count})
	}
	return bands
}

func sample(ink Bitmap, rows, cols []band) (floor Bitmap, mixed int) {
	floor = NewBitmap(len(cols), len(rows))
	for y, row := range rows {
		for x, col := range cols {
			share := ink.share(image.Rect(col.from, row.from, col.to, row.to))
			floor.Set(x, y, share < 0.5)
			if share > 0.25 && share < 0.75 {
				mixed++
			}
		}
	}
	return floor, mixed
}
