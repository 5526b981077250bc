// Package export makes pictures with no terminal: a GIF of a game, and a PNG or an SVG of one moment.
package export

import (
	"bytes"
	"errors"
	"image/png"
	"path/filepath"
	"strings"

	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/scene"
)

// A Format is a kind of picture, by the ending of its files.
type Format string

// The formats.
const (
	GIF Format = ".gif"
	PNG Format = ".png"
	SVG Format = ".svg"
)

// FormatOf returns the format that a file's name asks for, if any.
func FormatOf(path string) (Format, bool) {
	format := Format(strings.ToLower(filepath.Ext(path)))
	return format, format == GIF || format == PNG || format == SVG
}

// A Still is a scene with its caption.
type Still struct {
	Scene       scene.Scene
	Title, Note string // at the left and the right of the caption
	IsNumbered  bool   // the rows and columns have their numbers beside them
}

// Encode returns the still as an SVG, or else as a PNG.
func (s Still) Encode(format Format, palette looks.Palette) ([]byte, error) {
	if format == SVG {
		return s.svg(palette)
	}
	if format != PNG {
		return nil, errors.New("a still picture is a PNG or an SVG")
	}
	sheet, err := newSheet(newLayout(s, stillSize), palette)
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err = png.Encode(&file, sheet.paint(s))
	return file.Bytes(), err
}
