package export

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"html"
	"slices"

	"github.com/snake/snake/internal/system/disk"
)

// Every picture has a mark right after its header, in its format's own text. That gives the command that makes it
// again, and a checksum of all the rest, by which we know that nobody has worked on the picture since.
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

// Kind says which files a picture may replace: only those of its format that are as we made them.
func (f Format) Kind() disk.Kind {
	const largestPicture = 64 << 20
	return disk.Kind{Name: "a picture as snake made it", Starts: f.isUntouched, HeadSize: largestPicture}
}

// Mark returns a picture of ours with the command that makes it again.
func (f Format) Mark(picture []byte, command string) []byte {
	text := fmt.Sprintf("%s%s # %08x", markOpening, command, crc32.ChecksumIEEE(picture))
	var mark []byte
	switch f {
	case PNG:
		mark = pngChunk(pngTextOpening + text)
	case GIF:
		mark = appendBlocks([]byte(gifComment), []byte(text))
	default:
		mark = []byte("<desc>" + html.EscapeString(text) + "</desc>\n")
	}
	start := f.headerSize(picture)
	return slices.Concat(picture[:start], mark, picture[start:])
}

func (f Format) headerSize(file []byte) int {
	switch f {
	case PNG:
		return pngHeaderSize
	case GIF:
		return gifHeaderSize
	}
	return bytes.IndexByte(file, '\n') + 1
}

func (f Format) isUntouched(file []byte) bool {
	start := min(f.headerSize(file), len(file))
	text, rest := f.cutMark(file[start:])
	sum := crc32.Update(crc32.ChecksumIEEE(file[:start]), crc32.IEEETable, rest)
	return bytes.Contains(text, []byte(markOpening)) && bytes.Contains(text, fmt.Appendf(nil, " # %08x", sum))
}

// cutMark splits what follows a header, as if that opened with a mark.
func (f Format) cutMark(data []byte) (text, rest []byte) {
	const pngFraming = 12 // a chunk's length, type and checksum
	switch {
	case len(data) < pngFraming:
	case f == PNG:
		size := min(uint64(binary.BigEndian.Uint32(data))+pngFraming, uint64(len(data)))
		return data[:size], data[size:]
	case f == GIF:
		rest = data[len(gifComment):]
		for len(rest) > 0 && rest[0] != 0 {
			end := min(1+int(rest[0]), len(rest))
			text, rest = append(text, rest[1:end]...), rest[end:]
		}
		return text, rest[min(1, len(rest)):]
	}
	text, rest, _ = bytes.Cut(data, []byte("\n"))
	return text, rest
}

// pngChunk puts a length before a chunk's type and data, and their checksum after.
func pngChunk(typeAndData string) []byte {
	const typeSize = 4
	chunk := binary.BigEndian.AppendUint32(nil, uint32(len(typeAndData)-typeSize))
	chunk = append(chunk, typeAndData...)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE([]byte(typeAndData)))
}
