package export

import (
	"encoding/binary"
	"hash/crc32"
	"html"
	"regexp"
	"slices"

	"github.com/snake/snake/internal/system/disk"
)

// Every picture says in its format's own text that we made it, and by which command. That stands
// right after the header. A program that edits the picture writes a header of its own, so its file is not taken for ours.
const markOpening = "Made with: "

// The sizes of the headers. A GIF's has its palette.
const (
	pngHeaderSize = 33
	gifHeaderSize = 13 + 3*256
)

const (
	pngTextOpening = "iTXtComment\x00\x00\x00\x00\x00" // not compressed, and in no language
	gifComment     = "\x21\xfe"
)

var svgMark = regexp.MustCompile(`^<svg [^>]*>\n<desc>` + markOpening)

// Kind says which files a picture may replace: only those of its format that we have made.
func (f Format) Kind() disk.Kind {
	return disk.Kind{Name: "a picture that snake made", Starts: f.isMarked}
}

func (f Format) isMarked(head []byte) bool {
	has := func(at int, text string) bool {
		return len(head) >= at+len(text) && string(head[at:][:len(text)]) == text
	}
	switch f {
	case PNG:
		return has(pngHeaderSize+4, pngTextOpening+markOpening)
	case GIF:
		return has(gifHeaderSize, gifComment) && has(gifHeaderSize+len(gifComment)+1, markOpening)
	}
	return svgMark.Match(head)
}

// Mark returns a picture of ours with the command that makes it again.
func (f Format) Mark(picture []byte, command string) []byte {
	text := markOpening + command
	switch f {
	case PNG:
		return slices.Insert(picture, pngHeaderSize, pngChunk(pngTextOpening+text)...)
	case GIF:
		return slices.Insert(picture, gifHeaderSize, appendBlocks([]byte(gifComment), []byte(text))...)
	}
	secondLine := slices.Index(picture, '\n') + 1
	return slices.Insert(picture, secondLine, []byte("<desc>"+html.EscapeString(text)+"</desc>\n")...)
}

// pngChunk puts a length before a chunk's type and data, and their checksum after.
func pngChunk(typeAndData string) []byte {
	const typeSize = 4
	chunk := binary.BigEndian.AppendUint32(nil, uint32(len(typeAndData)-typeSize))
	chunk = append(chunk, typeAndData...)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE([]byte(typeAndData)))
}
