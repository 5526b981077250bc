package export

import (
	"bytes"
	"fmt"
	"html"

	"github.com/snake/snake/internal/draw/paint"
	"github.com/snake/snake/internal/system/readable"
)

func encodeSVG(picture Picture, style Style) ([]byte, error) {
	p, err := style.pageOf(picture, stillSize)
	if err != nil {
		return nil, err
	}
	style.Palette = style.paletteFor(p)
	inks := inksOf(style.Palette)
	file := new(bytes.Buffer)
	fmt.Fprint(file, `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"`)
	fmt.Fprintf(file, ` width="%d" height="%d" viewBox="0 0 %[1]d %[2]d"`, p.size.X, p.size.Y)
	fmt.Fprintln(file, ` font-family="Helvetica, Arial, sans-serif">`)
	fmt.Fprintf(file, "<title>%s</title>\n", html.EscapeString(readable.Text(p.title)))
	fmt.Fprintf(file, `<rect width="%d" height="%d" fill="%s"/>`+"\n", p.size.X, p.size.Y, paint.Hex(inks[pageInk]))
	first := p.boards[0].scene
	fmt.Fprintf(file, `<clipPath id="board"><rect width="%d" height="%d"/></clipPath>`, first.Cols, first.Rows)
	for i, b := range p.boards {
		// Each board numbers its tiles from 1, so it needs a name of its own for them.
		drawing := bytes.ReplaceAll(paint.SVG(&b.scene, style.Palette), []byte(`id="t`), fmt.Appendf(nil, `id="b%dt`, i))
		drawing = bytes.ReplaceAll(drawing, []byte(`"#t`), fmt.Appendf(nil, `"#b%dt`, i))
		fmt.Fprintf(file, `<g transform="translate(%d %d) scale(%d)">`, b.corner.X, b.corner.Y, b.cell)
		fmt.Fprintf(file, "<g clip-path=\"url(#board)\">\n%s</g></g>\n", drawing)
	}
	for _, l := range p.lines {
		fmt.Fprintf(file, `<polyline fill="none" stroke="%s" stroke-width="%d"`, paint.Hex(inks[l.ink]), l.width)
		fmt.Fprint(file, ` stroke-linecap="round" stroke-linejoin="round" points="`)
		for _, at := range l.points {
			fmt.Fprintf(file, "%d,%d ", at.X, at.Y)
		}
		fmt.Fprintln(file, `"/>`)
	}
	for _, l := range p.labels {
		fmt.Fprintf(file, `<text x="%d" y="%d" font-size="%d" text-anchor="%s" fill="%s">%s</text>`+"\n",
			l.at.X, l.at.Y, l.size, l.anchor, paint.Hex(inks[l.ink]), html.EscapeString(l.text))
	}
	file.WriteString("</svg>\n")
	return file.Bytes(), nil
}
