package export

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/snake/snake/internal/system/readable"
)

// A Format is a kind of file. It holds either a still or a film.
type Format struct {
	Ending string

	still      func(Picture, Style) ([]byte, error)
	film       func(context.Context, Film, Style) ([]byte, error)
	mark       marking
	mostCells  int          // or 0 for any number
	mostFrames int          // likewise
	checkTool  func() error // if it needs another program

	hasAnyLetter bool // as its text stays text
}

// mostSVGCells keeps a file to what a browser will open.
const mostSVGCells = 100_000

var formats = []Format{
	{Ending: ".gif", film: postable.encode, mark: gifComment, mostFrames: postable.frames},
	{Ending: ".mp4", film: encodeMP4, mark: mp4Box, checkTool: checkFFmpeg},
	{Ending: ".png", still: encodePNG, mark: pngText},
	{Ending: ".svg", still: encodeSVG, mark: svgDescription, mostCells: mostSVGCells, hasAnyLetter: true},
}

// FormatOf returns the format that a file's name asks for, if any.
func FormatOf(path string) (Format, bool) {
	for _, f := range formats {
		if strings.EqualFold(filepath.Ext(path), f.Ending) {
			return f, true
		}
	}
	return Format{}, false
}

// The formats listed for people to read, as in ".png or .svg".
var (
	FilmEndings  = endings(true)
	StillEndings = endings(false)
)

func endings(ofFilms bool) string {
	var list []string
	for _, f := range formats {
		if f.IsFilm() == ofFilms {
			list = append(list, f.Ending)
		}
	}
	return readable.List(list, "or")
}

// IsFilm reports whether the format is for [Format.Film], and not for [Format.Still].
func (f Format) IsFilm() bool { return f.film != nil }

// Still returns the file of one picture.
func (f Format) Still(picture Picture, style Style) ([]byte, error) { return f.still(picture, style) }

// Film returns the file of a film.
func (f Format) Film(ctx context.Context, film Film, style Style) ([]byte, error) {
	return f.film(ctx, film, style)
}

// Check says why the format cannot be written on this machine, or in a style.
func (f Format) Check(style Style) error {
	if f.checkTool != nil {
		if err := f.checkTool(); err != nil {
			return err
		}
	}
	if style.Caption == nil {
		return nil
	}
	return f.CheckLetters(*style.Caption)
}

// CheckLetters names the first letter of a text that the format cannot show.
func (f Format) CheckLetters(text string) error {
	if f.hasAnyLetter {
		return nil
	}
	return checkLetters(text)
}

// CheckSize says why a board is too large for the format.
func (f Format) CheckSize(rows, cols int) error {
	if f.mostCells > 0 && rows*cols > f.mostCells {
		return fmt.Errorf("%s holds at most %s cells; export a .png", f.Ending, readable.Number(f.mostCells))
	}
	return nil
}
