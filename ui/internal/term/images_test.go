package term

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
	"github.com/mattn/go-sixel"
)

var (
	testCharacter = image.Pt(3, 7)
	testWindow    = Rect{W: 14, H: 6}
	// Sixel has these exactly.
	testPalette = color.Palette{
		color.RGBA{255, 0, 0, 255}, color.RGBA{0, 255, 0, 255}, color.RGBA{0, 0, 255, 255},
	}
	command = regexp.MustCompile(`\x1b\[(\d*);?(\d*)H|\x1bP[^\x1b]*\x1b\\|\x1b_G([^;\x1b]*);?([^\x1b]*)\x1b\\`)
	imageID = regexp.MustCompile(`i=\d+`)
)

// A viewer is a terminal that keeps pixels as real ones do: text wipes sixels, and leaves kitty's images.
type viewer struct {
	tcell.SimulationScreen
	t      *testing.T
	sixels *image.RGBA
	placed map[string]placement
	sent   int
}

type placement struct {
	at image.Point
	image.Image
}

func pixelsAt(x, y int) image.Rectangle {
	return image.Rectangle{Max: testCharacter}.Add(image.Pt(x*testCharacter.X, y*testCharacter.Y))
}

func newViewer(t *testing.T, protocol Protocol) (*viewer, *Canvas) {
	v := &viewer{SimulationScreen: tcell.NewSimulationScreen("UTF-8"), t: t, placed: map[string]placement{}}
	v.sixels = image.NewRGBA(image.Rectangle{Max: pixelsAt(testWindow.W, testWindow.H).Min})
	v.must(v.Init())
	t.Cleanup(v.Fini)
	v.SetSize(testWindow.W, testWindow.H)
	c := NewCanvas()
	c.Screen = v
	c.UseGraphics(Graphics{protocol, testCharacter}, v.take)
	return v, c
}

func (v *viewer) must(err error) {
	if err != nil {
		v.t.Fatal(err)
	}
}

func (v *viewer) Sync() { clear(v.sixels.Pix) }

func (v *viewer) LockRegion(x, y, _, _ int, _ bool) {
	draw.Draw(v.sixels, pixelsAt(x, y), image.Transparent, image.Point{}, draw.Src)
}

func (v *viewer) take(_ Protocol, text string) {
	v.sent += len(text)
	var cursor image.Point
	for _, match := range command.FindAllStringSubmatch(text, -1) {
		options := match[3]
		switch {
		case strings.HasPrefix(match[0], "\x1b["):
			row, _ := strconv.Atoi(match[1])
			col, _ := strconv.Atoi(match[2])
			cursor = pixelsAt(max(col, 1)-1, max(row, 1)-1).Min
		case strings.HasPrefix(match[0], "\x1bP"):
			var part image.Image
			v.must(sixel.NewDecoder(strings.NewReader(match[0])).Decode(&part))
			draw.Draw(v.sixels, part.Bounds().Add(cursor), part, image.Point{}, draw.Over)
		case strings.Contains(options, "d=A"):
			clear(v.placed)
		case strings.Contains(options, "a=d"):
			delete(v.placed, imageID.FindString(options))
		default:
			part, err := png.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(match[4])))
			v.must(err)
			id := imageID.FindString(options)
			if _, isPlaced := v.placed[id]; isPlaced {
				v.t.Fatalf("image %s is sent again before it is deleted, which leaks in Ghostty", id)
			}
			v.placed[id] = placement{cursor, part}
		}
	}
}

func (v *viewer) pixels() []uint8 {
	all := image.NewRGBA(v.sixels.Rect)
	copy(all.Pix, v.sixels.Pix)
	for _, p := range v.placed {
		draw.Draw(all, p.Bounds().Add(p.at), p, image.Point{}, draw.Over)
	}
	return all.Pix
}

// drawFrame shows a picture with a box of text over it, and returns the pixels that should be seen.
func drawFrame(c *Canvas, picture *image.Paletted, place, box Rect) []uint8 {
	c.Begin()
	c.Image(place, picture)
	want := image.NewRGBA(image.Rectangle{Max: pixelsAt(testWindow.W, testWindow.H).Min})
	draw.Draw(want, picture.Rect.Add(pixelsAt(place.X, place.Y).Min), picture, image.Point{}, draw.Src)
	for y := range testWindow.H {
		for x := range testWindow.W {
			if box.Holds(x, y) || c.images.Protocol == Sixel && y == testWindow.H-1 {
				draw.Draw(want, pixelsAt(x, y), image.Transparent, image.Point{}, draw.Src)
			}
			if box.Holds(x, y) {
				c.Glyph(x, y, ' ', tcell.StyleDefault)
			}
		}
	}
	c.Flush()
	return want.Pix
}

func TestTheTilesSentAddUpToTheFrame(t *testing.T) {
	for _, protocol := range []Protocol{Kitty, Sixel} {
		random := rand.New(rand.NewPCG(1, 2))
		v, c := newViewer(t, protocol)
		place, box := Rect{1, 1, 9, 4}, Rect{}
		picture := image.NewPaletted(image.Rectangle{Max: pixelsAt(place.W, place.H).Min}, testPalette)
		for frame := range 300 {
			picture.Pix[random.IntN(len(picture.Pix))] = uint8(random.IntN(len(testPalette)))
			switch random.IntN(12) {
			case 0:
				place.X, place.Y = random.IntN(8), random.IntN(4)
			case 1, 2:
				box = Rect{random.IntN(10), random.IntN(5), random.IntN(9), random.IntN(4)}
			case 3:
				c.Forget()
			case 4:
				picture.Palette = append(picture.Palette[1:3:3], picture.Palette[0])
			case 5:
				clear(v.sixels.Pix)
				c.ResendImages()
			}
			want := drawFrame(c, picture, place, box)
			if !bytes.Equal(v.pixels(), want) {
				t.Fatalf("%s: frame %d is not as drawn", protocol, frame)
			}
			v.sent = 0
			drawFrame(c, picture, place, box)
			if v.sent > 0 {
				t.Fatalf("%s: frame %d took %d bytes to stay as it was", protocol, frame, v.sent)
			}
		}
		c.Begin()
		c.Flush()
		if len(bytes.Trim(v.pixels(), "\x00")) > 0 {
			t.Errorf("%s: pixels are left after a frame with no image", protocol)
		}
	}
}

func TestAPageFillsInMissingColours(t *testing.T) {
	v, c := newViewer(t, "")
	c.Page = tcell.StyleDefault.Foreground(tcell.ColorBlack).Background(tcell.ColorWhite)
	c.Begin()
	c.Glyph(1, 0, 'x', tcell.StyleDefault.Foreground(tcell.ColorRed))
	c.Flush()
	for x, want := range []tcell.Style{c.Page, c.Page.Foreground(tcell.ColorRed)} {
		_, got, _ := v.Get(x, 0)
		if got != want {
			t.Errorf("column %d has %v, want %v", x, got, want)
		}
	}
}
