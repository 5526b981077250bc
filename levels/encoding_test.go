package levels_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"github.com/snake/snake/levels"
)

func TestUnicodeIsReadWhole(t *testing.T) {
	for _, e := range []encoding.Encoding{
		unicode.UTF8,
		unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		got := mustRead(t, encoded(e, "name: Уж 뱀\n"+den))[0]
		if got.Level.Name != "Уж 뱀" || !warns(got, "") || got.CheckText() != nil {
			t.Errorf("%v: got %+v", e, got)
		}
	}
}

func TestTextThatIsNotUTF8LoadsWithAWarning(t *testing.T) {
	for line, what := range map[string]string{
		encoded(charmap.Windows1251, "name: Удав"):      "the name",
		encoded(charmap.Windows1252, "about: Piège"):    "the description",
		encoded(korean.EUCKR, "author: 뱀"):              "the author",
		encoded(charmap.Windows1252, "; für den Abend"): "a comment",
	} {
		for _, mark := range []string{"", "\ufeff"} {
			got := mustRead(t, mark+"snake level 2\n"+line+"\n"+den)[0]
			if mapOf(t, got) != den || !warns(got, "f:2: this line is not UTF-8") {
				t.Errorf("%q: got %+v", line, got)
			}
			if err := got.CheckText(); err == nil || !strings.HasPrefix(err.Error(), what) {
				t.Errorf("%q: CheckText gave %v", line, err)
			}
		}
	}
}

func TestAFaultNamesTheEncoding(t *testing.T) {
	wantError(t, "map:\n>...\n.\xb7..\n", "this line is not UTF-8")
	wantError(t, edit("3 5", "3\xa05"), "this line is not UTF-8")
	wantError(t, encoded(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), clean), "not a text file in UTF-8")
}

func TestScriptsAmongWordsThatAreNotUTF8(t *testing.T) {
	titles := []string{"반례 1", "2번 반례", "3190번: 뱀", "예제 입력 1 복사", "[반례 3]", "백준 3190 뱀"}
	for _, title := range titles {
		entries := mustRead(t, encoded(korean.EUCKR, title+"\n"+clean))
		if len(entries) != 1 || entries[0].Script.String() != clean || !warns(entries[0], "") {
			t.Errorf("%s: got %+v", title, entries)
		}
	}
	for _, answer := range []string{"오답: 13\n정답: 12", "정답\n12"} {
		if got := mustRead(t, encoded(korean.EUCKR, clean+answer))[0]; !warns(got, "f:9: this line is not UTF-8") {
			t.Errorf("%s: got %v", answer, got.Warnings)
		}
	}
}

func TestWhatWeWriteIsNeverTakenForDamage(t *testing.T) {
	entry := mustRead(t, "name: caf\xe9\n>...\n....")[0]
	var level strings.Builder
	if err := levels.Write(&level, entry); err != nil {
		t.Fatal(err)
	}
	recording, _ := levels.Recording{Level: entry.Level}.MarshalText()
	for _, text := range []string{level.String(), string(recording)} {
		if got := mustRead(t, text)[0]; got.Level.Name != "caf?" || got.Warnings != nil {
			t.Errorf("%q reads as %+v", text, got)
		}
	}
}
