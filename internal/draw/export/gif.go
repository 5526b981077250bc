package export

import (
	"bytes"
	"compress/lzw"
	"context"
	"encoding/binary"
	"errors"
	"image"
	"slices"
	"time"
)

const (
	transparent = 255 // the painter's palette stops short of it
	gifTick     = 10 * time.Millisecond
)

func writeGIF(ctx context.Context, film Film, style Style, shown *thinning) ([]byte, error) {
	sheet := sheet{style: style, room: filmSize}
	var gif *gifWriter
	for picture, delay := range film {
		if shown.keeps(delay) {
			frame, err := sheet.paint(picture)
			if err := errors.Join(err, ctx.Err()); err != nil {
				return nil, err
			}
			if gif == nil {
				gif = newGIF(frame)
			}
			gif.add(frame)
		}
		gif.wait(delay)
	}
	return append(gif.file, 0x3b), gif.err
}

// A gifWriter stores only what each frame changes. Unlike image/gif, it holds no frames in memory.
type gifWriter struct {
	file    []byte
	shown   []uint8       // the pixels of the frames so far
	delayAt int           // where the file has the last frame's delay
	owed    time.Duration // less than a tick, which is carried over so that the film keeps time
	err     error
}

func newGIF(page *image.Paletted) *gifWriter {
	const hasPaletteOf256 = 0xf7
	w := &gifWriter{file: []byte("GIF89a"), shown: bytes.Repeat([]byte{transparent}, len(page.Pix))}
	w.numbers(page.Rect.Dx(), page.Rect.Dy())
	w.file = append(w.file, hasPaletteOf256, 0, 0)
	var palette [3 * 256]byte
	for i, colour := range page.Palette {
		r, g, b, _ := colour.RGBA()
		copy(palette[3*i:], []byte{byte(r >> 8), byte(g >> 8), byte(b >> 8)})
	}
	w.file = append(w.file, palette[:]...)
	w.file = append(w.file, "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"...) // loop for ever
	return w
}

func (w *gifWriter) numbers(numbers ...int) {
	for _, n := range numbers {
		w.file = append(w.file, byte(n), byte(n>>8))
	}
}

// add appends a frame, which is shown until the next.
func (w *gifWriter) add(frame *image.Paletted) {
	const keepAndSeeThrough, bitsAPixel = 0x05, 8
	area := w.changedArea(frame)
	data := w.compress(frame, area)

	w.file = append(w.file, 0x21, 0xf9, 4, keepAndSeeThrough)
	w.delayAt = len(w.file)
	w.numbers(0)
	w.file = append(w.file, transparent, 0, 0x2c)
	w.numbers(area.Min.X, area.Min.Y, area.Dx(), area.Dy())
	w.file = append(w.file, 0, bitsAPixel)
	w.file = appendBlocks(w.file, data)
}

// wait shows the last frame for longer.
func (w *gifWriter) wait(delay time.Duration) {
	w.owed += delay
	ticks := binary.LittleEndian.Uint16(w.file[w.delayAt:]) + uint16(w.owed/gifTick)
	binary.LittleEndian.PutUint16(w.file[w.delayAt:], ticks)
	w.owed %= gifTick
}

// appendBlocks adds data as a GIF has it: in blocks that each have a length, and then an empty one.
func appendBlocks(file, data []byte) []byte {
	const mostInBlock = 255
	for block := range slices.Chunk(data, mostInBlock) {
		file = append(file, byte(len(block)))
		file = append(file, block...)
	}
	return append(file, 0)
}

// changedArea is at least a pixel, as a frame cannot be empty.
func (w *gifWriter) changedArea(frame *image.Paletted) image.Rectangle {
	var area image.Rectangle
	for y := range frame.Rect.Dy() {
		now := frame.Pix[y*frame.Stride:][:frame.Stride]
		before := w.shown[y*frame.Stride:][:frame.Stride]
		if bytes.Equal(now, before) {
			continue
		}
		left, right := 0, len(now)
		for now[left] == before[left] {
			left++
		}
		for now[right-1] == before[right-1] {
			right--
		}
		area = area.Union(image.Rect(left, y, right, y+1))
	}
	if area.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return area
}

// compress returns an area's changes, and takes them as shown.
func (w *gifWriter) compress(frame *image.Paletted, area image.Rectangle) []byte {
	changes := make([]byte, 0, area.Dx()*area.Dy())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		start := frame.PixOffset(area.Min.X, y)
		for at := start; at < start+area.Dx(); at++ {
			if frame.Pix[at] == w.shown[at] {
				changes = append(changes, transparent)
			} else {
				changes = append(changes, frame.Pix[at])
			}
		}
	}
	copy(w.shown, frame.Pix)
	var data bytes.Buffer
	packer := lzw.NewWriter(&data, lzw.LSB, 8)
	_, err := packer.Write(changes)
	w.err = errors.Join(w.err, err, packer.Close())
	return data.Bytes()
}
