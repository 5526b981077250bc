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

// Every picture has a mark, in its format's own text. That gives the command that makes it again,
// and a checksum of all the rest, by which we know that nobody has worked on the picture since.
const markOpening = "Made with: "

// A marking is how a format holds a mark.
type marking struct {
	place func(file []byte) int // where the mark is, or will be
	wrap  func(text string) []byte
	cut   func(data []byte) (text, rest []byte) // splits data as if it opened with a mark
}

// Kind says which files a picture may replace: only those of its format that are as we made them.
func (f Format) Kind() disk.Kind {
	const largestPicture = 256 << 20
	return disk.Kind{Name: "a picture as snake made it", Starts: f.mark.isUntouched, HeadSize: largestPicture}
}

// Mark returns a picture of ours with the command that makes it again.
func (f Format) Mark(picture []byte, command string) []byte {
	text := fmt.Sprintf("%s%s # %08x", markOpening, command, crc32.ChecksumIEEE(picture))
	start := f.mark.place(picture)
	return slices.Concat(picture[:start], f.mark.wrap(text), picture[start:])
}

func (m marking) isUntouched(file []byte) bool {
	start := m.place(file)
	if start+len(markOpening) > len(file) {
		return false
	}
	text, rest := m.cut(file[start:])
	sum := crc32.Update(crc32.ChecksumIEEE(file[:start]), crc32.IEEETable, rest)
	return bytes.Contains(text, []byte(markOpening)) && bytes.Contains(text, fmt.Appendf(nil, " # %08x", sum))
}

var gifComment = marking{
	place: func([]byte) int { return 13 + 3*256 }, // after the header and its palette
	wrap:  func(text string) []byte { return appendBlocks([]byte{0x21, 0xfe}, []byte(text)) },
	cut: func(data []byte) (text, rest []byte) {
		rest = data[2:]
		for len(rest) > 0 && rest[0] != 0 {
			end := min(1+int(rest[0]), len(rest))
			text, rest = append(text, rest[1:end]...), rest[end:]
		}
		return text, rest[min(1, len(rest)):]
	},
}

var pngText = marking{
	place: func([]byte) int { return 33 }, // after the header
	wrap: func(text string) []byte {
		data := "Comment\x00\x00\x00\x00\x00" + text // not compressed, and in no language
		chunk := withLength(len(data), "iTXt"+data)
		return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
	},
	cut: func(data []byte) (text, rest []byte) { return cutByLength(data, 12) }, // its length, type and checksum
}

var svgDescription = marking{
	place: func(file []byte) int { return bytes.IndexByte(file, '\n') + 1 },
	wrap:  func(text string) []byte { return []byte("<desc>" + html.EscapeString(text) + "</desc>\n") },
	cut: func(data []byte) (text, rest []byte) {
		text, rest, _ = bytes.Cut(data, []byte("\n"))
		return text, rest
	},
}

// mp4Box is one that players pass over. It goes last, as a video finds its frames by their places in the file.
var mp4Box = marking{
	place: func(file []byte) int {
		if kind := bytes.Index(file, []byte("free"+markOpening)); kind >= 4 {
			return kind - 4
		}
		return len(file)
	},
	wrap: func(text string) []byte { return withLength(8+len(text), "free"+text) },
	cut:  func(data []byte) (text, rest []byte) { return cutByLength(data, 0) },
}

func withLength(length int, data string) []byte {
	return append(binary.BigEndian.AppendUint32(nil, uint32(length)), data...)
}

// cutByLength splits off a part that opens with its length, in which some bytes are not counted.
func cutByLength(data []byte, uncounted uint64) (part, rest []byte) {
	size := min(uint64(binary.BigEndian.Uint32(data))+uncounted, uint64(len(data)))
	return data[:size], data[size:]
}
