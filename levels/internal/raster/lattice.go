package raster

import (
	"math"
	"slices"
)

// maxCells bounds the search for a lattice. It is well beyond any board, so that a larger maze can be named as such.
const maxCells = 8192

// An axis holds the edges of the ink that are met along one direction.
type axis struct {
	edges  []int32 // how many lines change between each pixel and the one before
	slim   []int32 // how many of those changed a pixel earlier too
	length int
}

// newAxis goes along the rows.
func newAxis(ink Bitmap) axis {
	a := axis{make([]int32, ink.Width), make([]int32, ink.Width), ink.Width}
	for y := range ink.Height {
		row := ink.row(y)
		for x := 1; x < ink.Width; x++ {
			if row[x] == row[x-1] {
				continue
			}
			a.edges[x]++
			if row[x] == ink.At(x-2, y) {
				a.slim[x]++
			}
		}
	}
	return a
}

func (a axis) total() (sum float64) {
	for _, edges := range a.edges {
		sum += float64(edges)
	}
	return sum
}

// A focus is how sharp a picture is taken to be.
type focus struct {
	strays float64 // edges are no cut unless they pass this share of the strongest
	blur   int     // a cut has more edges than any pixel this near
	onCuts float64 // the share of all edges that must lie on cuts
}

// The last is for a picture that was enlarged smoothly, which rounds every corner.
var focuses = [...]focus{{0, 0, 1}, {0.125, 0, 0.8}, {0.125, 2, 0.5}}

// cuts returns the places where cells meet, and the share of all edges that lie there.
func (a axis) cuts(f focus) (cuts []float64, share float64) {
	strays := int32(f.strays * float64(slices.Max(a.edges)))
	var kept float64
	for at := 1; at < a.length; at++ {
		near := a.edges[max(0, at-f.blur):min(a.length, at+f.blur+1)]
		if a.edges[at] <= strays || a.edges[at] < slices.Max(near) {
			continue
		}
		cut := float64(at)
		kept += float64(a.edges[at])
		// A blurred cut wavers between two pixels, with nothing a pixel wide between them.
		if f.strays > 0 && at+1 < a.length && a.edges[at+1] > strays && 4*a.slim[at+1] < a.edges[at+1] {
			cut += float64(a.edges[at+1]) / float64(a.edges[at]+a.edges[at+1])
			at++
			kept += float64(a.edges[at])
		}
		cuts = append(cuts, cut)
	}
	return cuts, kept / max(a.total(), 1)
}

// borders returns where each cell begins and the last ends, or nothing if the edges keep to no lattice.
// The outermost cells may be of any width, since a margin in the walls' colour is one with them.
func (a axis) borders(f focus) []float64 {
	cuts, share := a.cuts(f)
	if len(cuts) < 4 || len(cuts) > maxCells || share < f.onCuts {
		return nil
	}
	inner := evenCells(cuts)
	if inner == nil {
		return nil
	}
	return slices.Concat([]float64{0}, inner, []float64{float64(a.length)})
}

// evenCells returns the cuts with those that no edge shows put in, so that all are about equally far apart.
func evenCells(cuts []float64) []float64 {
	span := cuts[len(cuts)-1] - cuts[0]
	// Cells much smaller than anything drawn would fit any cuts.
	most := min(int(span), int(2.2*span/narrowestGap(cuts)))
	for count := len(cuts) - 1; count <= min(most, maxCells); count++ {
		pitch := span / float64(count)
		// So would cells of little more than a pixel.
		if pitch > 1 && pitch < 2 && count >= len(cuts) {
			continue
		}
		all := fitPitch(cuts, pitch)
		if all != nil {
			return all
		}
	}
	return nil
}

func narrowestGap(cuts []float64) float64 {
	gap := math.Inf(1)
	for i := 1; i < len(cuts); i++ {
		gap = min(gap, cuts[i]-cuts[i-1])
	}
	return gap
}

func fitPitch(cuts []float64, pitch float64) []float64 {
	// Rounding to pixels moves a cut, and the two at the ends, by up to half of one.
	slack := max(1, min(1.5, pitch/4), pitch/8)
	all := []float64{cuts[0]}
	for i := 1; i < len(cuts); i++ {
		gap := cuts[i] - cuts[i-1]
		cells := max(1, math.Round(gap/pitch))
		if gap < pitch+1 {
			cells = 1
		}
		for cell := range int(cells) {
			all = append(all, cuts[i-1]+gap*float64(cell+1)/cells)
		}
		if math.Abs(cuts[i]-cuts[0]-float64(len(all)-1)*pitch) > slack {
			return nil
		}
	}
	return all
}

// pixelBorders makes a cell of each pixel.
func (a axis) pixelBorders() []float64 {
	borders := make([]float64, a.length+1)
	for i := range borders {
		borders[i] = float64(i)
	}
	return borders
}
