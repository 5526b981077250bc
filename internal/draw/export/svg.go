package export

import (
	"bytes"
	"fmt"
	"html"

	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/paint"
	"github.com/snake/snake/internal/system/readable"
)

// mostSVGCells keeps a file to what a browser will open.
const mostSVGCells = 100_000

// CheckSize says why a board is too large for the format.
func (f Format) CheckSize(rows, cols int) error {
	if f == SVG && rows*cols > mostSVGCells {
		return fmt.Errorf("an SVG holds at most %s cells; export a .png", readable.Number(mostSVGCells))
	}
	return nil
}

func (s Still) svg(palette looks.Palette) ([]byte, error) {
	if err := SVG.CheckSize(s.Scene.Rows, s.Scene.Cols); err != nil {
		return nil, err
	}
	l := newLayout(s, stillSize)
	page, text, dim := paint.Surround(palette)
	file := new(bytes.Buffer)
	fmt.Fprint(file, `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"`)
	fmt.Fprintf(file, ` width="%d" height="%d" viewBox="0 0 %[1]d %[2]d"`, l.page.Dx(), l.page.Dy())
	fmt.Fprintf(file, ` font-family="sans-serif" font-size="%d">`+"\n", l.textSize)
	fmt.Fprintf(file, "<title>%s</title>\n", html.EscapeString(readable.Text(s.Title)))
	fmt.Fprintf(file, `<rect width="%d" height="%d" fill="%s"/>`+"\n", l.page.Dx(), l.page.Dy(), paint.Hex(page))
	fmt.Fprintf(file, `<clipPath id="board"><rect width="%d" height="%d"/></clipPath>`, s.Scene.Cols, s.Scene.Rows)
	fmt.Fprintf(file, `<g transform="translate(%d %d) scale(%d)">`, l.board.Min.X, l.board.Min.Y, l.cell)
	fmt.Fprintf(file, "<g clip-path=\"url(#board)\">\n%s</g></g>\n", paint.SVG(&s.Scene, palette))
	for _, label := range l.labels(s) {
		colour := text
		if label.isDim {
			colour = dim
		}
		fmt.Fprintf(file, `<text x="%d" y="%d" text-anchor="%s" fill="%s">%s</text>`+"\n",
			label.at.X, label.at.Y, label.anchor, paint.Hex(colour), html.EscapeString(label.text))
	}
	file.WriteString("</svg>\n")
	return file.Bytes(), nil
}
