package term

import (
	"bytes"
	"image"
	"slices"
)

const (
	// tileWidth is that of one of kitty's images, in characters. Each is a row high.
	tileWidth = 8
	// largestSixel is in pixels, each way. xterm cuts off what is beyond 1000.
	largestSixel = 800
	// noPixel is the index of a colour that lets text show through.
	noPixel = 255
)

// images are the pixels of a canvas. Each character shows either its text or its share of them.
type images struct {
	Graphics
	send func(Protocol, string)

	next, shown *image.Paletted // as large as the window, or nil before the first image
	isStale     bool            // the terminal's own may differ from shown
	unsent      []bool          // by character; kept only to save allocating it
	encoder     encoder
}

// UseGraphics says how images reach the terminal. The next frame is drawn afresh if that is news.
func (c *Canvas) UseGraphics(g Graphics, send func(Protocol, string)) {
	c.images.send = send
	if g != c.images.Graphics {
		c.Forget()
		c.images.Graphics = g
	}
}

// Character returns the size of one in pixels, or zero if the canvas takes no images.
func (c *Canvas) Character() image.Point { return c.images.Character }

// Image fills some characters with an image of their size, until text is drawn over them.
// The images of a frame must share a palette, of at most 255 colours.
func (c *Canvas) Image(r Rect, picture *image.Paletted) {
	m := &c.images
	if m.next == nil {
		m.next = image.NewPaletted(m.pixelsOf(c.Window), nil)
		m.shown = image.NewPaletted(m.pixelsOf(c.Window), nil)
	}
	m.isStale = m.isStale || !slices.Equal(m.next.Palette, picture.Palette)
	m.next.Palette = picture.Palette
	place := m.pixelsOf(r)
	seen := place.Intersect(m.next.Rect)
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		row := picture.Pix[picture.PixOffset(seen.Min.X-place.Min.X, y-place.Min.Y):]
		copy(rowOf(m.next, seen, y), row)
	}
	for i := range r.W * r.H {
		y := r.Y + i/r.W
		wouldScroll := m.Protocol == Sixel && y == c.Window.H-1
		*c.at(r.X+i%r.W, y) = character{main: ' ', isImage: !wouldScroll}
	}
}

// ResendImages is for a window that was hidden, after which xterm has lost its sixels.
func (c *Canvas) ResendImages() { c.images.isStale = c.images.isStale || c.images.Protocol == Sixel }

// wipe forgets the pixels, and deletes those that clearing the screen might leave.
func (m *images) wipe() {
	if m.Protocol == Kitty {
		m.send(Kitty, deleteAllImages)
	}
	m.next = nil
	m.shown = nil
}

func (m *images) pixelsOf(r Rect) image.Rectangle {
	size := m.Character
	return image.Rect(r.X*size.X, r.Y*size.Y, (r.X+r.W)*size.X, (r.Y+r.H)*size.Y)
}

func rowOf(picture *image.Paletted, r image.Rectangle, y int) []uint8 {
	return picture.Pix[picture.PixOffset(r.Min.X, y):][:r.Dx()]
}

// flushImages sends what differs from the last frame. It comes after the text, which wipes sixels.
func (c *Canvas) flushImages() {
	m := &c.images
	if m.next == nil {
		return
	}
	m.encoder.out.Reset()
	if m.Protocol == Kitty {
		c.encodeTiles()
	} else {
		c.encodeSixels()
	}
	copy(m.shown.Pix, m.next.Pix)
	m.isStale = false
	if m.encoder.out.Len() > 0 {
		m.send(m.Protocol, m.encoder.out.String())
	}
}

// hasNewPixels reports whether a character is of an image, and the terminal does not have it so.
func (c *Canvas) hasNewPixels(x, y int) bool {
	m := &c.images
	if !c.at(x, y).isImage {
		return false
	}
	if m.isStale || !c.shown[y*c.Window.W+x].isImage {
		return true
	}
	r := m.pixelsOf(Rect{x, y, 1, 1})
	for row := r.Min.Y; row < r.Max.Y; row++ {
		if !bytes.Equal(rowOf(m.next, r, row), rowOf(m.shown, r, row)) {
			return true
		}
	}
	return false
}

// encodeSixels covers the changed characters with few blocks, as each has to bring its own palette.
func (c *Canvas) encodeSixels() {
	m := &c.images
	m.unsent = m.unsent[:0]
	for i := range c.next {
		m.unsent = append(m.unsent, c.hasNewPixels(i%c.Window.W, i/c.Window.W))
	}
	for i := range m.unsent {
		if !m.unsent[i] {
			continue
		}
		block := c.blockFrom(i%c.Window.W, i/c.Window.W)
		for y := block.Y; y < block.Y+block.H; y++ {
			clear(m.unsent[y*c.Window.W+block.X:][:block.W])
		}
		m.encoder.cut(m.next, m.pixelsOf(block))
		m.encoder.moveTo(block.X, block.Y)
		m.encoder.writeSixel()
	}
}

// blockFrom grows a block from a character, for as long as a strip beside it is worth taking in.
func (c *Canvas) blockFrom(x, y int) Rect {
	size := c.images.Character
	b := Rect{x, y, 1, 1}
	for {
		canWiden := (b.W+1)*size.X <= largestSixel
		canDeepen := (b.H+1)*size.Y <= largestSixel
		switch {
		case canWiden && c.isWorthSending(Rect{b.X + b.W, b.Y, 1, b.H}):
			b.W++
		case canWiden && c.isWorthSending(Rect{b.X - 1, b.Y, 1, b.H}):
			b.X--
			b.W++
		case canDeepen && c.isWorthSending(Rect{b.X, b.Y + b.H, b.W, 1}):
			b.H++
		default:
			return b
		}
	}
}

// isWorthSending reports whether a strip has no text, and at least half of it is still to be sent.
func (c *Canvas) isWorthSending(strip Rect) bool {
	unsent := 0
	for i := range strip.W * strip.H {
		x, y := strip.X+i%strip.W, strip.Y+i/strip.W
		if !c.at(x, y).isImage {
			return false
		}
		if c.images.unsent[y*c.Window.W+x] {
			unsent++
		}
	}
	return 2*unsent >= strip.W*strip.H
}

// encodeTiles is for kitty, which keeps every image until it is replaced. So its images lie on a fixed grid.
func (c *Canvas) encodeTiles() {
	for y := range c.Window.H {
		for x := 0; x < c.Window.W; x += tileWidth {
			tile := Rect{x, y, min(tileWidth, c.Window.W-x), 1}
			if c.hasChanged(tile) {
				c.encodeTile(tile)
			}
		}
	}
}

func (c *Canvas) hasChanged(tile Rect) bool {
	for x := tile.X; x < tile.X+tile.W; x++ {
		i := tile.Y*c.Window.W + x
		if c.next[i].isImage != c.shown[i].isImage || c.hasNewPixels(x, tile.Y) {
			return true
		}
	}
	return false
}

func (c *Canvas) encodeTile(tile Rect) {
	m := &c.images
	isEmpty := true
	for x := tile.X; x < tile.X+tile.W; x++ {
		if c.at(x, tile.Y).isImage {
			isEmpty = false
		} else {
			m.cutHole(Rect{x, tile.Y, 1, 1})
		}
	}
	id := 1 + tile.Y*c.Window.W + tile.X
	if isEmpty {
		m.encoder.deleteKitty(id)
		return
	}
	m.encoder.cut(m.next, m.pixelsOf(tile))
	m.encoder.moveTo(tile.X, tile.Y)
	m.encoder.writeKitty(id)
}

func (m *images) cutHole(text Rect) {
	r := m.pixelsOf(text)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := rowOf(m.next, r, y)
		for x := range row {
			row[x] = noPixel
		}
	}
}
