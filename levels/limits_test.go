package levels_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/snake/snake/levels"
)

const levelHeader = "snake level 3\n"

// portalLines returns settings for so many portals, which leave the first row of a 2000x2000 board free.
func portalLines(count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, "portal: %d,%d to random\n", i/1000+2, i%1000+1)
	}
	return text.String()
}

// Each file ends in a fault that the first of the readers would report, if it got so far.
func TestALimitIsRefusedWhereItIsPassed(t *testing.T) {
	const tooNew = "snake level 99\n"
	wantError(t, "size: 9x1000\n"+portalLines(1001)+tooNew, "f:1002: there are more portals than the limit of 1000")
	wantError(t, strings.Repeat(".\n", 2003)+tooNew, "f:2003: the map passes the limit of 2000 a side here")
	wantError(t, strings.Repeat("X,O,X\n", 5000), "f:4003: the map has passed the limit of 2000 a side")
	wantError(t, strings.Repeat("[X,O,X],\n", 5000), "f:4003: the map has passed the limit of 2000 a side")
	wantError(t, strings.Repeat("X\n", 2_000_001)+tooNew, "f:2000001: the file passes the limit of 2000000 lines")
}

func TestALargeFileIsRefusedUnread(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "f"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if err := file.Truncate(64<<20 + 1); err != nil {
		t.Fatal(err)
	}
	_, err = levels.Read("f", file)
	at, _ := file.Seek(0, io.SeekCurrent)
	if at != 0 || !strings.Contains(fmt.Sprint(err), "larger than the limit of 64 MiB") {
		t.Errorf("got %v, after %d bytes", err, at)
	}
}

func TestPortalsAreCountedAcrossComments(t *testing.T) {
	portals := strings.ReplaceAll(portalLines(1001), "\n", "\n; a door\n")
	wantError(t, levelHeader+portals+"portal: nowhere\n", "f:2002: there are more portals than the limit of 1000")
}

func TestWhatIsAtALimitIsRead(t *testing.T) {
	doors := portalLines(1000) + strings.Repeat(strings.Repeat(".", 1000)+"\n", 3)
	column := strings.Repeat("...\n", 2000)
	for text, cases := range map[string]int{
		levelHeader + doors:               1,
		levelHeader + "map:\n" + column:   1,
		column + "\nname: Two\n" + column: 2,
	} {
		if entries, err := read(text); err != nil || len(entries) != cases {
			t.Errorf("%.30q: got %d cases, %v", text, len(entries), err)
		}
	}
}

func BenchmarkRefusal(b *testing.B) {
	portals := "size: 2000x2000\n" + portalLines(300_000)
	column := strings.Repeat(".\n", 15<<20)
	tall := strings.Repeat("...............\n", 1_990_000)
	for _, file := range []struct{ name, text string }{
		{"portals", levelHeader + portals},
		{"portals with no header", portals},
		{"column", levelHeader + "map:\n" + column},
		{"column with no header", column},
		{"column of letters", strings.Repeat("X\n", 15<<20)},
		{"tall", levelHeader + "map:\n" + tall},
		{"tall with no header", tall},
	} {
		b.Run(file.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := read(file.text); err == nil {
					b.Fatal("it was not refused")
				}
			}
		})
	}
}
