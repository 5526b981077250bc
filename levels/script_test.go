package levels_test

import (
	"flag"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

func init() { _ = flag.Set("rapid.seed", "1") } // -rapid.seed still overrides it

const (
	clean = "6\n2\n1 4\n3 5\n3\n4 D\n7 D\n9 L\n"
	other = "5\n0\n1\n2 D\n"
)

func read(text string) ([]levels.Entry, error) { return levels.Read("f", strings.NewReader(text)) }

func mustRead(t *testing.T, text string) []levels.Entry {
	t.Helper()
	entries, err := read(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return entries
}

func wantError(t *testing.T, text, want string) {
	t.Helper()
	if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%q: got %v, want an error with %q", text, err, want)
	}
}

func edit(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }

func eachLine(format string) (text string) {
	for line := range strings.Lines(clean) {
		text += fmt.Sprintf(format, strings.TrimSpace(line))
	}
	return text
}

func encoded(e encoding.Encoding, text string) string {
	text, _ = e.NewEncoder().String(text)
	return text
}

// forms all hold the clean script, and state no answer.
var forms = []string{
	clean, strings.TrimSpace(clean), edit("\n", "\r\n"), edit("\n", "\r"), edit("\n", " "), edit("\n", "\n\n"), edit(" ", "\n"),
	edit("\n", ", "), edit(" ", "\t"), edit(" ", ","), edit(" ", "\u00a0"), edit(" ", "\u3000"), edit(" D", "D"), edit("4", "４", "D", "Ｄ"),
	edit("D", "r", "L", "l"), edit("6\n2", "6 2"), edit("1 4", "(1, 4)", "4 D", "[4, 'D']"), edit("4\n3 5", "4 3 5"), edit("1 4", "01 +4"),
	"\ufeff" + clean, clean + "\x1a", edit("1 4", "1\u200b 4"),
	encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "뱀\r\n"+clean),
	encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), clean),
	encoded(korean.EUCKR, "반례 1\n"+clean), encoded(charmap.Windows1252, "café\n"+clean),
	eachLine("# %s\n"), eachLine("//%s\n"), eachLine("> %s\n"), eachLine("\x1b[32m%s\x1b[0m\n"), eachLine("- %s\n"), eachLine("\t%s \n"), eachLine("\"%s\"\n"),
	eachLine("%s  // 12 things\n"), eachLine("%s # 1 2\n"), eachLine("%s <- here\n"), "/*\n" + eachLine(" * %s\n") + " */\n",
	"/* " + strings.TrimSpace(clean) + " */", "```text\n" + clean + "```\n", "'''\n" + clean + "'''\n",
	"ex2)\n" + clean, "tc4\n" + clean, "tc4 " + edit("\n", " "), "Case 1: " + edit("\n", " "), "ex1) " + clean, "Input: " + clean, "1)\n" + clean,
	"2번 반례\n" + clean, "3190번: 뱀\n" + clean, "예제 입력 1 복사\n" + clean, "# 1\n" + clean, "#1\n" + clean, "1. first\n" + clean, "1.\n" + clean,
	"[반례 3]\n" + clean, "<input 2>\n" + clean, "Problem D\n" + clean, "2024-01-05 12:30\n" + clean, "BOJ 3190\n-----\n" + clean, "1\n" + clean,
	"[1]\n" + clean, "6x6 보드\n" + clean, edit("6\n2", "N=6, K=2"), "예제 1, 2, 3은 다 맞는데 틀립니다\n" + clean, "int dx[4] = {0, 1, 0, -1};\n/*\n" + clean + "*/",
	"이것도 해보세요 " + edit("\n", " "), "2번 반례 " + edit("\n", " "), "try these 2) " + edit("\n", " "), "s = '" + edit("\n", `\n`) + "'", edit("\n", " / "),
	"start\n" + clean + "end\n", "Snake level 3\n" + clean, "# Test 2\n" + eachLine("# %s\n"), "Test 2 (5 apples)\n" + clean, "백준 3190 뱀\n" + clean,
	edit("6\n2", "N: 6\nK = 2"), edit("\n2\n", "\n2 apples\n"), edit("\n2\n", "\n# 2 apples\n2\n"), edit("\n3\n", "\nturns:\n3\n"),
	edit("6\n", "6 (6 by 6)\n"), edit("6\n", "6 (board size)\n"), edit("6\n", "6 보드 크기\n"), edit("4 D", "4 D (turn right at 4)"),
	clean + "Source: https://example.com/problem/3190\n", clean + "출처: 백준 3190\n", clean + "-----\n", clean + "Sample Output 1\n",
	clean + "Thanks for reading!\nCopyright 2020\n", clean + "https://example.com/board/view/56469\n",
}

func TestFormsOfOneScript(t *testing.T) {
	for _, text := range forms {
		entries, err := read(text)
		if err != nil || len(entries) != 1 || entries[0].Script.String() != clean || stated(entries[0]) != "" || len(entries[0].Warnings) > 0 {
			t.Errorf("%q: got %+v, %v", text, entries, err)
		}
	}
}

var statedAnswers = []string{
	"12", "\n12", "=> 12", "-> 12", "--> 12", "→ 12", ">> 12", "answer: 12", "ans=12", "Answer 12", "expected 12", "The answer is 12.", "gives 12",
	"답 12", "답12", "정답은 12입니다", "출력 : 12", "12초", "Output:\n12", "### Sample Output 1\n```\n12\n```", "예제 출력 1\n12", "Output 1: 12",
	"// 12", "# answer: 12", "wrong: 13\nanswer: 12", "오답: 13\n정답: 12", "answer: 12 (mine gave 13)", "answer: 12, got 13", "(답: 12)", "**Output:** 12",
	"출력: 10\n정답: 12", "Output: 10\nExpected: 12", "10이 나오는데 정답은 12입니다", "오답 10 정답 12", "got 9, expected 12", "답: 12 (틀린 코드: 10)",
	"답: 12 (출처: https://example.com/56469)", "답: 12 (시간: 4ms)", "정답\n12\n오답\n10", "내 출력\n10\n답\n12", "Output 1\n12", "예제 출력 1 복사\n12",
	"whatever: 12", "12 // correct", "ans: 12\n\nsource: blog 77",
}

func TestStatedAnswers(t *testing.T) {
	for _, answer := range statedAnswers {
		for _, rest := range []string{"", other, "\n----\nCase 2:\n" + other, "tc2\n" + edit("\n", " "), "# 2\n" + clean} {
			text := clean + answer + "\n" + rest
			entries, err := read(text)
			if err != nil || stated(entries[0]) != "12" || len(entries) != 1+min(len(rest), 1) {
				t.Errorf("%q: got %+v, %v", text, entries, err)
			} else if last := entries[len(entries)-1].Script.String(); last != clean && last != other {
				t.Errorf("%q: the last case is %q", text, last)
			}
		}
	}
	for _, text := range []string{edit("9 L", "9 L => 12"), edit("9 L", "9 L // answer 12"), edit("\n", " ") + "12", edit("\n", " ") + "답: 12"} {
		if got := stated(mustRead(t, text)[0]); got != "12" {
			t.Errorf("%q: the stated answer is %s", text, got)
		}
	}
}

// stated returns an entry's stated answers, with spaces between.
func stated(e levels.Entry) string {
	var values []string
	for _, answer := range e.Answers {
		values = append(values, fmt.Sprint(answer.Value))
	}
	return strings.Join(values, " ")
}

func TestWhichCaseAnAnswerBelongsTo(t *testing.T) {
	oneLine := edit("\n", " ")
	for text, want := range map[string]string{
		"// expected: 9\n" + clean + "// expected: 21\n" + other:    "9|21|",
		"반례 1 (답 7)\n" + clean:                                      "7|",
		clean + "답: 9\n답: 7\n":                                      "9 7|",
		"ex1) " + oneLine + "-> 9\n반례2) " + oneLine + "-> 7\n":      "9|7|",
		"1. " + oneLine + "-> 9\n2. " + oneLine + "\n":              "9||",
		"(1)\n" + clean + "9\n(2)\n" + clean + "21\n":               "9|21|",
		"=== 1 ===\n" + clean + "=== 2 ===\n" + other + "Output\n7": "|7|",
	} {
		got := ""
		for _, entry := range mustRead(t, text) {
			got += stated(entry) + "|"
		}
		if got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestTitlesBetweenCasesAreNotAnswers(t *testing.T) {
	for _, title := range []string{
		"", "Case 2", "Test case: 2", "ex2)", "tc2", "# 2", "2)", "2.", "2번", "반례 7", "Round 2", "=====", "예제 입력 2",
		"[2]", "(2)", "=== 2 ===", "--- 2 ---", "답변 2", "3년 전", "메모리: 2020 KB", "50%에서 틀립니다", "2021. 3. 4. 12:30", "제 코드는 10이 나옵니다", "내 출력\n10",
	} {
		if entries := mustRead(t, clean+title+"\n"+other); len(entries) != 2 || stated(entries[0]) != "" || entries[1].Script.String() != other {
			t.Errorf("%q: got %+v", title, entries)
		}
	}
}

var badScripts = [][2]string{
	{"", "f:1: there is no script"},
	{"6\n", "f:1: the file ends here"},
	{"6\n2\n1 4\n", "f:3: the file ends here; expected apple 2"},
	{edit("9 L\n", ""), "f:7: the file ends here; expected turn 3"},
	{edit("9 L\n", "") + other, "f:8: \"5\" has no letter"},
	{edit("9 L", "9"), "f:8: \"9\" has no letter"},
	{edit("7 D", "7 X"), "f:7: \"X\" is not a way to turn"},
	{edit("7 D", "7 left"), "f:7: \"left\" is not a way to turn"},
	{edit("7 D", "7 0"), "f:7: \"7 0\" has no letter"},
	{edit("7 D", "-7 D"), "f:7: -7 is negative"},
	{edit("7 D", "7.5 D"), "f:7:"},
	{edit("1 4", "0 4"), "f:3: the apple at (0,4) is off the board; rows and columns count from 1"},
	{"Case 1\n" + edit("1 4", "1 0"), "f:4: the apple at (1,0)"},
	{edit("1 4", "1 0", "\n", " "), "count from 1"},
	{other + "7\n\n" + edit("1 4", "0 4"), "f:9: the apple at (0,4)"},
	{edit("3 5", "3 7"), "f:4: the apple at (3,7) is off the 6x6 board"},
	{edit("1 4", "1"), "f:3: found only \"1\""},
	{edit("3 5\n", ""), "f:4: found only \"3\""},
	{edit("3 5", "3 5\n2 2"), "f:5: \"2 2\" looks like one apple too many"},
	{edit("3 5", "3 5\napple 2 2"), "f:5:"},
	{edit("3 5", "3 5\n# 2 2"), "f:5: \"2 2\" can be read as part of the case or as a comment"},
	{edit("\n2\n", "\n"), "f:2: \"1 4\" looks like an apple; expected K"},
	{edit("\n3\n", "\n"), "f:5: \"4 D\" looks like a turn; expected L"},
	{clean + "11 D\n", "f:9: \"11 D\" looks like one turn too many"},
	{clean + "\nthen: 11 D\n", "f:10:"},
	{clean + "11 D oops\n", "f:9:"},
	{clean + "l1 D\n", "f:9:"},
	{clean + "11 U\n", "f:9:"},
	{clean + "11 오른쪽\n", "f:9:"},
	{edit("\n", " ") + "-> 12, or 5 0 1 2 D", "f:1: there is another case"},
	{clean + "2 2\n", "f:9:"},
	{clean + "5\n1\n", "f:10:"},
	{"2 2\n" + clean, "f:"},
	{"6\n" + clean, "f:1: there is a number too many"},
	{edit("6\n", "2001\n"), "limit of 2000"},
	{edit("6\n", "0\n"), "f:1: N is 0"},
	{edit("\n2\n", "\n999999999999999999999\n"), "f:2:"},
	{edit("\n2\n", "\n2000000000\n"), "f:5:"},
	{"PK\x03\x04\x00\n", "not a text file"},
}

func TestBadScripts(t *testing.T) {
	for _, bad := range badScripts {
		wantError(t, bad[0], bad[1])
	}
}

func TestWarnings(t *testing.T) {
	for text, want := range map[string]string{
		"6 0 0":                      "f:1: there are 0 turns",
		edit("7 D", "3 D"):           "f:7: X = 3 follows 4",
		edit("4 D", "0 D"):           "f:6: a turn at X = 0 is ignored",
		edit("7 D", "4 L"):           "f:7: X = 4 is repeated",
		edit("9 L", "10001 L"):       "f:8: X is 10001",
		edit("3 5", "1 4"):           "f:4: the apple at (1,4) is listed again",
		edit("1 4", "1 1"):           "f:3: an apple on (1,1)",
		edit("6\n", "101\n"):         "f:1: N is 101",
		"1 0 1 1 D":                  "f:1: N is 1",
		"3 3 2 2 2 2 2 2 1 10000 D ": "(and 1 more like it)",
	} {
		if got := mustRead(t, text)[0].Warnings; len(got) != 1 || !strings.Contains(got[0].Error(), want) {
			t.Errorf("%q: got %v, want one warning with %q", text, got, want)
		}
	}
}

func anyScript(t *rapid.T) levels.Script {
	s := levels.Script{Size: rapid.IntRange(2, 12).Draw(t, "size")}
	for range rapid.IntRange(0, 6).Draw(t, "apples") {
		s.Apples = append(s.Apples, game.Cell{Row: rapid.IntRange(1, s.Size).Draw(t, "row"), Col: rapid.IntRange(1, s.Size).Draw(t, "col")})
	}
	for range rapid.IntRange(0, 6).Draw(t, "turns") {
		s.Turns = append(s.Turns, levels.ScriptTurn{After: rapid.IntRange(0, 300).Draw(t, "x"), Right: rapid.Bool().Draw(t, "right")})
	}
	return s
}

func TestAnyMixOfCasesReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scripts := rapid.SliceOfN(rapid.Custom(anyScript), 1, 4).Draw(t, "scripts")
		text := ""
		for i, s := range scripts {
			text += strings.ReplaceAll(rapid.SampledFrom([]string{"", "Case ?:\n", "반례 ?\n", "## ex?)\n\n"}).Draw(t, "title"), "?", fmt.Sprint(i+1))
			text += s.String() + rapid.SampledFrom(append([]string{""}, statedAnswers...)).Draw(t, "answer") + "\n"
		}
		entries, err := read(text)
		if err != nil || !slices.EqualFunc(entries, scripts, func(e levels.Entry, s levels.Script) bool { return reflect.DeepEqual(*e.Script, s) }) {
			t.Fatalf("%q: got %+v, %v", text, entries, err)
		}
	})
}

func TestHeadingsAreThoseOfALookUpTable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := anyScript(t)
		table := map[int]bool{}
		for _, turn := range s.Turns {
			table[turn.After] = turn.Right
		}
		want, heading := []game.Turn{}, game.Right
		for second := 1; second <= 300; second++ {
			if right, ok := table[second]; ok {
				heading = map[bool]game.Direction{true: heading.TurnRight(), false: heading.TurnLeft()}[right]
				want = append(want, game.Turn{After: second, Heading: heading})
			}
		}
		if got := s.Headings(); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func BenchmarkMillionApplesAndTurns(b *testing.B) {
	s := levels.Script{Size: 1001}
	for i := range 1_000_000 {
		s.Apples = append(s.Apples, game.Cell{Row: i/1000 + 2, Col: i%1000 + 1})
		s.Turns = append(s.Turns, levels.ScriptTurn{After: i + 1, Right: true})
	}
	text := s.String()
	for b.Loop() {
		if _, err := read(text); err != nil {
			b.Fatal(err)
		}
	}
}
