package paint

import (
	"bytes"
	"fmt"
	"image/color"
	"math"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/scene"
)

// An svg is a surface that writes each shape as a path.
type svg struct{ bytes.Buffer }

func (s *svg) fill(outline shape, c color.NRGBA) {
	fmt.Fprintf(s, `<path fill="%s" d="M%s`, Hex(c), coordinates(outline[0].end))
	for _, curve := range outline[1:] {
		if curve.control == curve.end {
			fmt.Fprintf(s, "L%s", coordinates(curve.end))
		} else {
			fmt.Fprintf(s, "Q%s %s", coordinates(curve.control), coordinates(curve.end))
		}
	}
	s.WriteString("Z\"/>\n")
}

func coordinates(p point) string {
	return fmt.Sprintf("%g %g", math.Round(p.x*1000)/1000, math.Round(p.y*1000)/1000)
}

// Hex returns a colour as SVG writes it.
func Hex(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// SVG returns the elements that draw a scene, in which a cell is one unit. They need the prefix xlink declared.
func SVG(s *scene.Scene, palette looks.Palette) []byte {
	const size = 40 // at which every detail is drawn
	a := artist{Scene: s, things: s.Index(), inks: inksOf(palette), size: size}
	figures := a.figures()
	// The squares all go first, as what lies on one overlaps its neighbours.
	var definitions, squares, rest svg
	ids := map[string]int{}
	use := func(layer *svg, at game.Cell, drawing string) {
		if drawing == "" {
			return
		}
		if ids[drawing] == 0 {
			ids[drawing] = len(ids) + 1
			fmt.Fprintf(&definitions, "<g id=\"t%d\">%s</g>\n", ids[drawing], drawing)
		}
		fmt.Fprintf(layer, "<use xlink:href=\"#t%d\" x=\"%d\" y=\"%d\"/>\n", ids[drawing], at.Col-1, at.Row-1)
	}
	drawings := map[tile][2]string{}
	for at := range game.Cells(s.Rows, s.Cols) {
		look := a.tileAt(at, figures)
		if _, ok := drawings[look]; !ok {
			drawings[look] = a.svgOf(look)
		}
		use(&squares, at, drawings[look][0])
		use(&rest, at, drawings[look][1])
	}
	a.drawFigures(&rest, figures)
	return fmt.Appendf(nil, "<defs>\n%s</defs>\n%s%s", definitions.Bytes(), squares.Bytes(), rest.Bytes())
}

// svgOf returns a tile's square, and what lies on it.
func (a artist) svgOf(look tile) [2]string {
	var square, rest svg
	a.drawSquare(&square, look.ground)
	a.drawOnSquare(&rest, look)
	return [2]string{square.String(), rest.String()}
}
