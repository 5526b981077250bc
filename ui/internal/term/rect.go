package term

// A Rect is a part of the window, in characters.
type Rect struct{ X, Y, W, H int }

// Centre returns a rect of at most the given size in the middle of r.
func (r Rect) Centre(w, h int) Rect {
	w, h = min(w, r.W), min(h, r.H)
	return Rect{r.X + (r.W-w)/2, r.Y + (r.H-h)/2, w, h}
}

// Inset returns r without some columns at each side, and rows at each end.
func (r Rect) Inset(x, y int) Rect { return Rect{r.X + x, r.Y + y, max(r.W-2*x, 0), max(r.H-2*y, 0)} }

// Rows returns r without some rows at the top and the bottom.
func (r Rect) Rows(top, bottom int) Rect { return Rect{r.X, r.Y + top, r.W, max(r.H-top-bottom, 0)} }

// Line returns one row of r, counting from the bottom if i is negative.
func (r Rect) Line(i int) Rect {
	if i < 0 {
		i += r.H
	}
	return Rect{r.X, r.Y + i, r.W, 1}
}

// Split cuts r into a left part of width w and the rest.
func (r Rect) Split(w int) (left, right Rect) {
	w = min(max(w, 0), r.W)
	return Rect{r.X, r.Y, w, r.H}, Rect{r.X + w, r.Y, r.W - w, r.H}
}

// Holds reports whether a character is inside r.
func (r Rect) Holds(x, y int) bool { return x >= r.X && x < r.X+r.W && y >= r.Y && y < r.Y+r.H }

// Overlaps reports whether two rects share a character.
func (r Rect) Overlaps(other Rect) bool {
	return r.X < other.X+other.W && other.X < r.X+r.W && r.Y < other.Y+other.H && other.Y < r.Y+r.H
}
