package levels_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

const hook = "#####\n#...#\n###.#\n#...#\n#####\n"

func hookIn(wall, floor string) string {
	return strings.NewReplacer("#", wall, ".", floor).Replace(hook)
}

// hookAs puts each row between two texts, with a separator between its cells.
func hookAs(wall, floor, before, separator, after string) (text string) {
	for row := range strings.FieldsSeq(hook) {
		cells := strings.Join(strings.Split(row, ""), "\x00")
		text += before + strings.NewReplacer("#", wall, ".", floor, "\x00", separator).Replace(cells) + after
	}
	return text
}

// grids all show the hook.
var grids = []string{
	hookIn("1", "0"), hookIn("0", "1"), hookIn("*", " "), hookIn("%", "."), hookIn("@", " "), hookIn("█", " "),
	hookIn("x", "o"), hookIn("🧱", "⬜"), hookIn("1", " "), "5 5\n" + hookIn("1", "0"), "5\n5\n" + hookIn("X", "-"),
	"The first maze\n\n" + hookIn("W", "_") + "\nGood luck",
	hookAs("1", "0", "", ",", ",\n"), hookAs("1", "", "", ",", "\n"), hookAs("-1", "0", "", "\t", "\n"),
	hookAs("#", " ", "", " ", "\n"), hookAs(`"X"`, `"O"`, "", ";", "\n"), hookAs("wall", "path", "", ", ", "\n"),
	hookAs("1", "0", "", ",", "\n\n"), hookAs("1", "0", "[", ", ", "]\n"),
	"5,5,,,\n" + hookAs("1", "0", "", ",", "\n"), "0,1,2,3,4\n" + hookAs("1", "0", "", ",", "\n"),
	`{"start": [1, 1], "grid": [` + hookAs("1", "0", "[", ",", "],") + "]}",
	"maze = [ # mine\n" + hookAs("True", "False", "  [", ", ", "],\n") + "]",
	"int m[5][5] = {\n" + hookAs("'#'", "' '", "{", ",", "}, /* row */\n") + "};",
	`colours = ["#00FFDE", "#FF0000", "#FFB8DE", "#FFB847"];` + "\nconst map = [\n" + hookAs("#", " ", "'", "", "',\n") + "];",
	"[" + hookAs("1.", "0.", " [", " ", "]\n") + "]",
	"[[" + strings.TrimSuffix(hookAs("1", "0", "\n", ",\n", "\n],["), ",[") + "]",
	"type octile\nheight 5\nwidth 5\nmap\n" + strings.Replace(hookIn("@", "."), "@@", "TW", 1),
	"+--+--+\n|     |\n+--+  +\n|     |\n+--+--+", "o---o---o\n| S     |\no---o   o\n|     G |\no---o---o",
	"┌───────┐\n│       │\n├────   │\n│       │\n└───────┘", "┌───┐\n├─╴ │\n└───┘", " _ _\n|_  |\n|_ _|",
	"maze = [" + hookAs("1", "0", "", " ", ";\n") + "];",
	"m = [" + strings.TrimSuffix(hookAs("1", "0", "", ", ", "; "), "; ") + "]",
	"5 5 \n" + hookAs("1", "0", "", " ", " \n") + "0 0 1 1 \n", strings.Replace(hookAs("X", "O", "", ",", "\n"), "O,X\n", "O,X\n\n", 1),
	",,,,,,\n" + hookAs("X", "", ",", ",", ",\n"), "Hook\n-----\n" + hookIn("X", " "), "# 1 = wall, 0 = path\n" + hookIn("1", "0"),
	`{"layers": [{"data": [` + strings.TrimSuffix(hookAs("1", "0", "", ",", ","), ",") + `]}], "width": 5}`, hookAs("0", "-1", "", ",", "\n"),
	hookAs("B", ".", "", "   ", "\n"), numbered("%6d\t", hook), numbered("%d: ", hook), numbered("%d. ", hook),
	hookAs("#", " ", `m += "`, "", "\"\n"), numbered("m[%d] = ", hookAs("#", ".", `"`, "", "\";\n")),
	hookAs("Tile.WALL", "Tile.FLOOR", "[", ", ", "],\n"),
	"Author: a group\n\n" + hookIn("#", "-") + "Author: one of them\n", "# Hook\n#\n" + hookIn("#", " "),
	numbered("row%d = ", hookAs("1", "0", "[", ",", "]\n")), "[" + strings.TrimSuffix(hookAs("1", "0", `{"row": [`, ",", "]},"), ",") + "]",
	"m = [" + hookAs("1", "0", "", " ", ";...\n") + "];", hookAs("#", " ", `puts("`, "", "\");\n"),
	strings.Repeat("7,7,7,7,7\n", 5) + "</data>\n" + hookAs("9", "0", "", ",", "\n"),
	"; a note; of three; parts\n'Hook' ; the first\n" + hookIn("#", " "),
	"P1\n5 5\n" + hookAs("1", "0", "", " ", "\n"),
	"#####\n#@$.#\n### #\n#+* #\n#####",
}

func wallsOf(t rapid.TB, entry levels.Entry) string {
	return strings.NewReplacer(">", ".", "<", ".", "^", ".", "v", ".").Replace(mapOf(t, entry))
}

func TestGridsOfOtherPrograms(t *testing.T) {
	for _, text := range grids {
		entries, err := read(text)
		if err != nil || len(entries) != 1 {
			t.Errorf("%q: got %d entries, %v", text, len(entries), err)
			continue
		}
		got := entries[0]
		if wallsOf(t, got) != hook || got.Format != "grid" {
			t.Errorf("%q: got the %s\n%s", text, got.Format, wallsOf(t, got))
		}
	}
}

func TestWhatWasAssumedIsSaid(t *testing.T) {
	for text, want := range map[string]string{
		den: "",
		strings.Replace(hookIn("%", " "), " ", "P", 1): `"%" is taken for wall, "P" for the start, ` +
			"and the rest for floor; --wall changes that",
	} {
		if got := mustRead(t, text)[0].Assumed; got != want {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestTheWallCanBeChosen(t *testing.T) {
	const text = "7,7,200\n200,7,7\n200,200,7"
	wantError(t, text, `f:1: it is not clear which of the marks "7 200" are walls; say which with --wall`)
	entries, err := levels.Options{Wall: "200"}.Read("f", strings.NewReader(text))
	if err != nil || wallsOf(t, entries[0]) != "..#\n#..\n##.\n" {
		t.Errorf("got %+v, %v", entries, err)
	}
}

func TestGridsThatAreRefused(t *testing.T) {
	for _, test := range [][2]string{
		{"XXXXX\nX   X\nX   X\nthe cellar\nX   X\nX   X\nXXXXX", `f:5: "X   X" looks like a row`},
		{"[[1,1,1],\n[1,0,1],\n[1,0,1],\n[1]*3]", "f:4: this row is cut short"},
		{"[[1 1 ... 1]\n[1 0 ... 1]\n[1 1 ... 1]]", "cut short"},
		{"bd5139dd\na93ac6aa\naac693bb\na8556a99\n11cc5566\n33886611", "f:1: it is not clear which of the marks"},
		{"type octile\nheight 3\nwidth 3\nmap\n...\n.@.", "f:6: the map ends after 2 rows"},
		{"####  ####\n#..#  #..#\n####  ####", "f:1: something stands beside the map"},
		{"X,X,X,X,,X,wall\nX,S,,X,,S,start\nX,X,X,X,,,", "f:1: something stands beside the map"},
		{prefixed("- ", hook), "f:1: something stands beside the map"},
		{"<map tilewidth=\"8\">\n<data encoding=\"base64\">eJxjYGBgAAAABAAB</data>", "f:1: a layer in base64 cannot be read"},
		{prefixed("[12:01] <bob> ", hook), "with no words beside them"},
		{"12\n4\n10 11\n10 10\n11 11\n", "the file ends here"},
	} {
		wantError(t, test[0], test[1])
	}
}

func TestATableOfMeasurementsIsNoMap(t *testing.T) {
	var text strings.Builder
	for i := range 200 * 200 {
		fmt.Fprintf(&text, "%d.5%c", i*7919%100_003, ",\n"[i%200/199])
	}
	if entries, err := read(text.String()); err == nil {
		t.Errorf("it is read as a %s: %s", entries[0].Format, entries[0].Assumed)
	}
}

func TestSeveralGridsAreCases(t *testing.T) {
	for _, between := range []string{"\n", "5 5\n", "\n; 2\n\n", "Level two\n"} {
		text := hookIn("X", " ") + between + hookIn("X", " ")
		entries, err := levels.Options{Case: 2}.Read("f", strings.NewReader(text))
		if err != nil || wallsOf(t, entries[0]) != hook || entries[0].Level.Name != "f, case 2" {
			t.Errorf("%q: got %+v, %v", text, entries, err)
		}
	}
}

// smallBeforeVast is a small case, and then more than a file's limits would let be built.
var smallBeforeVast = "3x3 A1,1\n" + strings.Repeat("2000x2000 W0,1 W1,0 W1,1\n", 1000)

func TestACaseIsReadWhateverTheOthersHold(t *testing.T) {
	for _, text := range []string{smallBeforeVast, den + "\n####\n####\n####"} {
		entries, err := levels.Options{Case: 1}.Read("f", strings.NewReader(text))
		if err != nil || len(entries) != 1 {
			t.Errorf("%.20q: got %d cases, %v", text, len(entries), err)
		}
	}
}

func BenchmarkASmallCaseBeforeVastOnes(b *testing.B) {
	for b.Loop() {
		if _, err := (levels.Options{Case: 1}).Read("f", strings.NewReader(smallBeforeVast)); err != nil {
			b.Fatal(err)
		}
	}
}

func FuzzGrid(f *testing.F) { fuzzFrom(f, append(grids, hook+"\n"+hook)...) }

func TestAFieldOfOWithStonesOfHashIsFloor(t *testing.T) {
	entry := mustRead(t, "oooooo\noo#ooo\noooo#o\no#oooo\noooooo")[0]
	if len(entry.Level.Walls) != 3 {
		t.Errorf("the walls are %v", entry.Level.Walls)
	}
}

func TestTheWallsThatAreChosen(t *testing.T) {
	for _, test := range []struct{ what, text, want string }{
		{"one x among digits", "11111\n1000x\n10101\ns0001", "#####\n#....\n#.#.#\n....#\n"},
		{"X inside an edge of lines", "     |\n XXX |\n     |\n-----+", ".....#\n.###.#\n.....#\n######\n"},
		{"a path of x in a maze", "######\n#xxx.#\n#.#x.#\n######", "######\n#....#\n#.#..#\n######\n"},
		{"Tiled's empty tile", "-1,-1,-1,-1\n-1,7,8,-1\n-1,-1,-1,-1", "....\n.##.\n....\n"},
		{"Tiled's walls round other tiles", "1,1,1,1,1\n1,-1,3,-1,1\n1,-1,-1,-1,1\n1,1,1,1,1", "#####\n#...#\n#...#\n#####\n"},
		{"a dash below", "####\n#  #\n####\n-", "####\n#..#\n####\n"},
		{"prose above", "It is drawn in lines.  Look\n\n┌───┐\n├─╴ │\n└───┘", hook},
		{"W in a field of letters", "RRRRR\nRWWWR\nRWWWR\nRRRRR", ".....\n.###.\n.###.\n.....\n"},
		{"a quoted comma", "#,#,#\n#,\"key, red\",#\n#,,#\n#,#,#", "###\n#.#\n#.#\n###\n"},
		{"a layer of Tiled", "<data encoding=\"csv\">\n1,1,1,1,1,\n1,0,0,0,1,\n1,1,1,1,1\n</data>", "#####\n#...#\n#####\n"},
		{"moves below", "#####\n#@O.#\n#####\n\n><^<vvvv><v\n<<^^>>vv<<>\n^^^<<<>>>vv", "#####\n#...#\n#####\n"},
		{"stars under a size", "3 5\n..*..\n..*..\n.....", "..#..\n..#..\n.....\n"},
		{"stars among other marks", "..*.F\n..*..\nC....", "..#..\n..#..\n.....\n"},
		{"an open board that tabs indent", "\t\t....\n\t\t....\n\t\t....", "....\n....\n....\n"},
		{"three things in a top row", "S,,K,,,E\n,X,X,,X,\n,,,,X,", "......\n.##.#.\n....#.\n"},
		{"digits that tabs indent", "\t\t0000\n\t\t0110\n\t\t1000", "....\n.##.\n#...\n"},
		{"lines on dots", ".+--+\n.|..|\n....|\n----+", ".####\n.#..#\n....#\n#####\n"},
		{"a few stones of @", ".@...\n...@.\n.@...", ".#...\n...#.\n.#...\n"},
		{"a path of 1", "11110\n00100\n10111\n11101", "....#\n##.##\n.#...\n...#.\n"},
		{"a cross of 1", "0001000\n0001000\n1111111\n0001000\n0001000", "...#...\n...#...\n#######\n...#...\n...#...\n"},
		{"-1 round a start", "-1,-1,-1,-1\n-1,s,0,-1\n-1,0,0,-1\n-1,-1,-1,-1", "####\n#..#\n#..#\n####\n"},
		{"many arrows", "#.####\n#>>.<#\n#.<^.#\n####.#", "#.####\n#....#\n#....#\n####.#\n"},
		{"two starts under a size", "3 4\n@..#\n.#..\n...@", "...#\n.#..\n....\n"},
		{"capitals in a row", "1111111\n1PCE001\n1000001\n1111111", "#######\n#.....#\n#.....#\n#######\n"},
		{"an empty row", "name: x\n\n   #\n##  \n    \n#   \n##  ", "...#\n##..\n....\n#...\n##..\n"},
	} {
		entries, err := read(test.text)
		if err != nil || len(entries) != 1 {
			t.Errorf("%s: got %d entries, %v", test.what, len(entries), err)
		} else if got := wallsOf(t, entries[0]); got != test.want {
			t.Errorf("%s: got\n%s", test.what, got)
		}
	}
}

func TestAStrayLetterKeepsTheApples(t *testing.T) {
	const want = "########\n#>..*..#\n#......#\n#.*....#\n########\n"
	if got := mapOf(t, mustRead(t, strings.Replace(want, "#...", "#..o", 1))[0]); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestSokobansPlayerMayStandOnAGoal(t *testing.T) {
	level := mustRead(t, "#######\n#     #\n# * + #\n# $   #\n#######\n")[0].Level
	if level.Start != (game.Cell{Row: 3, Col: 5}) || len(level.Things) > 0 {
		t.Errorf("got %+v", level)
	}
}

func TestACycleAmongWallsIsItsLevel(t *testing.T) {
	got := mustRead(t, "8\n#RRD\n.U#D\n#ULL\n")[0]
	if wallsOf(t, got) != "#...\n..#.\n#...\n" || got.Level.Rules.Wrap {
		t.Errorf("got %+v", got.Level)
	}
	if got := mustRead(t, "3\n###\nRRR\n")[0]; !got.Level.Rules.Wrap {
		t.Errorf("a cycle across the edge gives %+v", got.Level)
	}
}

func TestABinaryNumberInAnArrayIsARow(t *testing.T) {
	for _, prefix := range []string{"0b", "B"} {
		text := strings.ReplaceAll("byte maze[] = {\n  ?11111,\n  ?10001,\n  ?00101,\n  ?11111\n};\n", "?", prefix)
		entries, err := levels.Read("maze.ino", strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		if level := entries[0].Level; level.Rows != 4 || level.Cols != 5 || len(level.Walls) != 14 {
			t.Errorf("%s: got %dx%d with %d walls", prefix, level.Rows, level.Cols, len(level.Walls))
		}
	}
}

func TestNumberedTilesAreWallsButAStartAndAnExitAreNot(t *testing.T) {
	room := func(inside string) string {
		return strings.Repeat("1", 12) + "\n" + prefixed("1", strings.ReplaceAll(inside, "\n", "1\n")) + strings.Repeat("1", 12)
	}
	floor := strings.Repeat("0000000000\n", 5)
	for inside, want := range map[string]string{
		floor + "0222220330\n0200020030\n0220020500\n" + floor: `"1 2 3 5" is taken for wall`,
		floor + "0200000030\n" + floor:                         `"1" is taken for wall, and the rest ("0 2 3") for floor`,
	} {
		if got := mustRead(t, room(inside))[0].Assumed; !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
