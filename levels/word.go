package levels

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/snake/snake/game"
)

// A word is a recording that can be pasted into a chat: "snake1_", and then in base64url
// its text by DEFLATE, and a CRC-32 of what was deflated. Below "moves:", each run is a varint
// of four times its count and its quarter turns to the right; a 0 is followed by a line of text.
const (
	wordPrefix = "snake1_"
	movesLine  = "\nmoves:\n"
	// wordDictionary is part of the format, and must never change.
	wordDictionary = "portal: puzzle: yes\ntail-chase: yes\nwrap: yes\napples: length: 3\nmode: dealt: yes\nspeed: " +
		"snake recording 4\nname: \nseed: \nsize: 18x30\ngoal: \nmap:\n..............................\n##########" + movesLine
)

var (
	wordPattern = regexp.MustCompile(`\bsnake(\d+)_([\w-]{8}[\w\s-]*)`)
	errBadWord  = errors.New("this game is cut short or mistyped; ask for the whole word again")
)

// HasWord reports whether a text has what [Recording.Word] returns, or the start of that.
func HasWord(text string) bool { return wordPattern.MatchString(text) }

// Word returns the recording as one word, which [Read] accepts.
func (r Recording) Word() (string, error) {
	text, err := r.MarshalText()
	if err != nil {
		return "", err
	}
	level, moves, _ := strings.Cut(string(text), movesLine)
	var packed bytes.Buffer
	sum := crc32.NewIEEE()
	// Writing to memory cannot fail.
	deflater, _ := flate.NewWriterDict(&packed, flate.BestCompression, []byte(wordDictionary))
	w := io.MultiWriter(deflater, sum)
	_, _ = io.WriteString(w, level+movesLine)
	_ = deflater.Flush() // so that the moves get a code of their own
	_, _ = w.Write(packMoves(moves))
	_ = deflater.Close()
	return wordPrefix + base64.RawURLEncoding.EncodeToString(sum.Sum(packed.Bytes())), nil
}

func packMoves(moves string) (packed []byte) {
	heading := 0
	for run := range strings.FieldsSeq(moves) {
		count, err := strconv.ParseUint(run[1:], 10, 64)
		if err != nil {
			packed = append(packed, "\x00"+run+"\n"...)
			continue
		}
		next := strings.IndexByte(game.DirectionLetters, run[0])
		packed = binary.AppendUvarint(packed, count<<2|uint64(next-heading)&3)
		heading = next
	}
	return packed
}

// word reads the first one in a text, even if a chat has broken it into lines.
func (s source) word() (Entry, error) {
	at := wordPattern.FindStringSubmatchIndex(s.text)
	line := s.lineAt(at[0])
	if version := s.text[at[2]:at[3]]; version != "1" {
		return Entry{}, s.errorf(line, "this game is a word of version %.9s; a newer snake may read it", version)
	}
	text, err := unpackWord(strings.Join(strings.Fields(s.text[at[4]:at[5]]), ""))
	if err != nil {
		return Entry{}, s.errorf(line, "%v", err)
	}
	s.text = text
	var entry Entry
	if err = s.checkLines(); err == nil {
		entry, err = s.level()
	}
	if fault, ok := errors.AsType[*Error](err); ok {
		fault.Line = line // the lines inside it mean nothing to a person
	}
	return entry, err
}

func unpackWord(letters string) (string, error) {
	// Any words of a chat behind it decode to bytes that nothing reads.
	data, _ := base64.RawURLEncoding.DecodeString(letters + "AAAA"[len(letters)%4:])
	rest := bytes.NewReader(data[:len(letters)*3/4])
	packed, err := io.ReadAll(io.LimitReader(flate.NewReaderDict(rest, []byte(wordDictionary)), maxFileSize+1))
	if len(packed) > maxFileSize {
		return "", errWordTooLarge
	}
	var sum uint32
	if err != nil || binary.Read(rest, binary.BigEndian, &sum) != nil || sum != crc32.ChecksumIEEE(packed) {
		return "", errBadWord
	}
	level, moves, _ := bytes.Cut(packed, []byte(movesLine))
	return unpackMoves(slices.Concat(level, []byte(movesLine)), moves)
}

var errWordTooLarge = fmt.Errorf("this game unpacks to more than the limit of %d MiB", maxFileSize>>20)

func unpackMoves(text, packed []byte) (string, error) {
	for heading := uint64(0); len(packed) > 0; {
		run, size := binary.Uvarint(packed)
		switch {
		case size <= 0:
			return "", errBadWord
		case len(text) > maxFileSize:
			return "", errWordTooLarge
		case run == 0:
			var line []byte
			line, packed, _ = bytes.Cut(packed[size:], []byte("\n"))
			text = fmt.Appendf(text, "\n%s\n", line)
		default:
			heading = (heading + run) % 4
			text = strconv.AppendUint(append(text, ' ', game.DirectionLetters[heading]), run>>2, 10)
			packed = packed[size:]
		}
	}
	return tidyText(strings.ToValidUTF8(string(text), "?")), nil
}
