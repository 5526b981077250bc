package levels_test

import (
	"strings"
	"testing"

	"github.com/snake/snake/levels"
)

const (
	someC      = "#include <stdio.h>\nint dx[] = {1,0,0,0}, q = '\"'; // 1 0 is down\nint main() { for (int i = 0; i < 4; i++) puts(\"/* 3 3\"); }\n"
	somePython = "import sys\nn = int(input())  # 6\nway = {'L': 3, 'D': 1}\nrow, col = 7 // 2, 0\n"
	statement  = "N is the side (2 ≤ N ≤ 100), and 0 ≤ K ≤ 100.\n(1,1) has no apple\n1, 2 and 3 are directions\ndx = [0, 1, 0, -1]\n0 1\n\nExample 1\n"
)

// sourceFiles each hold the clean script, among code.
var sourceFiles = [][2]string{
	{"a.c", someC + "/*\n" + clean + "*/\n" + someC},
	{"a.cpp", eachLine("// %s\n") + someC},
	{"a.java", "/**\n" + statement + eachLine(" * %s\n") + " */\n" + someC},
	{"a.java", "String s =\n" + eachLine("  \"%s\\n\" +\n") + "\"\";\n" + someC},
	{"a.js", "const input = `" + clean + "`.split('\\n');\n"},
	{"a.js", "run([" + eachLine("'%s', ") + "]);\n" + someC},
	{"a.rs", "fn f<'a>(s: &'a str) {}\nlet s = \"" + clean + "\";\n"},
	{"a.go", "check(\"" + edit("\n", `\r\n`) + "\")\n"},
	{"a.py", somePython + "'''\n" + statement + clean + "'''\n" + somePython},
	{"a.py", somePython + "x = 1  # 1 2\n" + eachLine("# %s\n") + "\n# print(1, 2)\n# 0 0\n" + somePython},
	{"pasted", somePython + eachLine("# %s\n")},
	{"pasted", someC + "/* " + clean + " */"},
	{"a.md", statement + "```\n" + clean + "```\n```python\n" + somePython + "```\n"},
	{"a.md", "```cpp\n" + someC + "/*\n" + clean + "*/\n```\nThat took 4 ms.\n"},
	{"a.txt", "```java\n" + clean + "```\n```\n" + someC + "```"},
	{"a.md", "<b>입력 예시1</b>\n" + clean + "<b>출력 예시1</b>\n"},
	{"a.md", "| in |\n|---|\n| " + edit("\n", "<br>") + " |\n"},
	{"a.txt", "URL\n" + clean + "run time 12\n"},
	{"a.txt", "start\n#####\n" + clean + "실행 시간: 12"},
}

func TestCasesInSourceFiles(t *testing.T) {
	for _, file := range sourceFiles {
		entries, err := levels.Read(file[0], strings.NewReader(file[1]))
		if err != nil || len(entries) != 1 || entries[0].Script.String() != clean || stated(entries[0]) != "" {
			t.Errorf("%q: got %+v, %v", file, entries, err)
		}
	}
}

func TestAnswersAndLinesInSourceFiles(t *testing.T) {
	text := someC + "check(\"" + edit("\n", `\n`) + "\", \"12\");\n/*\n" + other + "answer: 7 (line 2, 3)\n*/"
	entries, err := levels.Read("a.c", strings.NewReader(text))
	if err != nil || len(entries) != 2 || stated(entries[0]) != "12" || stated(entries[1]) != "7" || entries[0].Line != 4 || entries[1].Line != 6 {
		t.Errorf("got %+v, %v", entries, err)
	}
}

func TestAnswersListedTogetherGoToOneCaseEach(t *testing.T) {
	entries, err := levels.Read("a.py", strings.NewReader("'''\n"+clean+"\n"+other+"output\n12\n7\n\n2 0 0 0\n'''"))
	if err != nil || len(entries) != 2 || stated(entries[0]) != "12" || stated(entries[1]) != "7" {
		t.Errorf("got %+v, %v", entries, err)
	}
}

func TestFilesWithNoCaseOrABadOne(t *testing.T) {
	for _, test := range [][3]string{
		{"a.c", someC, "a.c:1: there is no whole case"},
		{"a.c", "scanf(\"%d %d\");\nscanf(\"%d %c\");\nscanf(\"%d\");\nscanf(\"%d %d\");", "no map in its arrays"},
		{"a.py", "grid = [6, 0, 1, 4, 'D']\n# 3 0 0\n", "there is no whole case"},
		{"README.md", "# Snake\n" + statement + "```python\n" + somePython + "```", "there is no script"},
		{"README", "Snake\nAbout it\n" + statement, "there is no script"},
		{"a.c", someC + "/*\n" + edit("3 5", "3 7") + "*/", "a.c:8: the apple at (3,7) is off"},
		{"a.py", "'''\n" + edit("3 5", "3 5\n2 2") + "'''", "a.py:6: \"2 2\" looks like one apple too many"},
		{"a.py", "'''\n" + clean + "11 D\n'''", "a.py:10: \"11 D\" looks like one turn too many"},
		{"f", "4 1 2\n1 2\nR 2\nD 1\n", "f:3: \"R 2\" has its letter first, so the turns are not in 3190's order"},
		{"f", "3\n2\n2 L\n4 R\n", "f:3: \"2 L\" looks like a turn, but in 3190 the apples come first"},
	} {
		if _, err := levels.Read(test[0], strings.NewReader(test[1])); err == nil || !strings.Contains(err.Error(), test[2]) {
			t.Errorf("%q: got %v", test, err)
		}
	}
}

func FuzzSourceCode(f *testing.F) {
	for _, file := range sourceFiles {
		f.Add(file[0], file[1])
	}
	f.Fuzz(checkNamed)
}
