package program

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"unicode/utf8"
)

// A language says how its source files are run.
type language struct {
	name       string
	extensions []string
	tools      []string // the first that is installed is used
	// In these, TOOL, FILE and DIR stand for the tool, the source file and a temporary folder.
	compile, run string
}

// The flags are those of Baekjoon's judge, as far as they can change what a program does.
var languages = []language{
	{"Python", []string{".py"}, pythons(), "", "TOOL FILE"},
	{"JavaScript", []string{".js", ".mjs", ".cjs"}, []string{"node", "nodejs"}, "", "TOOL FILE"},
	{"C", []string{".c"}, []string{"gcc", "clang", "cc"}, "TOOL -O2 -w -DONLINE_JUDGE -DBOJ -o DIR/solution.exe FILE -lm", "DIR/solution.exe"},
	{"C++", []string{".cpp", ".cc", ".cxx", ".c++"}, []string{"g++", "clang++", "c++"}, "TOOL -O2 -w -std=gnu++17 -DONLINE_JUDGE -DBOJ -o DIR/solution.exe FILE", "DIR/solution.exe"},
	{"Go", []string{".go"}, []string{"go"}, "TOOL build -o DIR/solution.exe FILE", "DIR/solution.exe"},
	{"Rust", []string{".rs"}, []string{"rustc"}, "TOOL -O -A warnings --edition 2021 --crate-name solution -o DIR/solution.exe FILE", "DIR/solution.exe"},
	{"Java", []string{".java"}, []string{"javac"}, "TOOL -encoding ENCODING -d DIR FILE", "java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xss64m -cp DIR CLASS"},
	{"Kotlin", []string{".kt"}, []string{"kotlinc", "kotlinc-jvm"}, "TOOL -nowarn -include-runtime -d DIR/solution.jar FILE", "java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xss64m -jar DIR/solution.jar"},
}

func pythons() []string {
	if runtime.GOOS == "windows" {
		return []string{"py", "python", "python3"} // the last two may only open a shop
	}
	return []string{"python3", "python", "pypy3"}
}

func languageOf(path string) (language, bool) {
	i := slices.IndexFunc(languages, func(l language) bool { return slices.Contains(l.extensions, strings.ToLower(filepath.Ext(path))) })
	return languages[max(i, 0)], i >= 0
}

// IsSource reports whether a path is for Build. A script that can be run as it is, is not.
func IsSource(path string) bool {
	if _, known := languageOf(path); !known {
		return false
	}
	info, err := os.Stat(path)
	if err != nil {
		return !strings.Contains(path, " ") && !isInstalled(path)
	}
	text, _ := os.ReadFile(path) // Build reports the fault
	return info.Mode()&0o111 == 0 || !bytes.HasPrefix(text, []byte("#!")) || filepath.Base(path) == path
}

func isInstalled(tool string) bool {
	_, err := exec.LookPath(tool)
	return err == nil
}

// Build compiles a source file into a folder, if its language needs that, and
// returns the command that runs it. The log gets the commands, and the compiler's own words.
func Build(ctx context.Context, path, dir string, log io.Writer) (Command, error) {
	source, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: there is no such file", path)
	} else if err != nil {
		return nil, err
	}
	l, _ := languageOf(path)
	tool := slices.IndexFunc(l.tools, isInstalled)
	if tool < 0 {
		return nil, fmt.Errorf("%s is %s, which needs %s, and that is not on the PATH; install it, or give your own command after --", path, l.name, l.tools[0])
	}
	words := map[string]string{"TOOL": l.tools[tool], "FILE": path, "DIR": dir, "ENCODING": "UTF-8"}
	if !utf8.Valid(source) {
		words["ENCODING"] = "MS949"
	}
	if l.name == "Java" {
		words["FILE"], err = nameForJava(path, dir, source)
		if err != nil {
			return nil, err
		}
	}
	if l.compile != "" {
		compile := expand(l.compile, words)
		fmt.Fprintf(log, "Compiling: %s\n", compile)
		cmd := exec.CommandContext(ctx, compile[0], compile[1:]...)
		cmd.Stdout, cmd.Stderr = log, log
		if cmd.Run() != nil {
			return nil, cmp.Or(ctx.Err(), fmt.Errorf("%s does not compile", path))
		}
	}
	if l.name == "Java" {
		words["CLASS"] = mainClass(dir, strings.TrimSuffix(filepath.Base(words["FILE"]), ".java"))
	}
	run := expand(l.run, words)
	fmt.Fprintf(log, "Running: %s\n", run)
	return run, nil
}

func expand(template string, words map[string]string) (c Command) {
	for word := range strings.FieldsSeq(template) {
		first, rest, _ := strings.Cut(word, "/")
		if value, ok := words[first]; ok && rest != "" {
			word = filepath.Join(value, rest)
		} else if ok {
			word = value
		}
		c = append(c, word)
	}
	return c
}

var publicClass = regexp.MustCompile(`(?m)^public\s+(?:final\s+)?class\s+([\pL\d_$]+)`)

// nameForJava returns a copy of a file if javac would refuse its name or its byte order mark.
// The judge wants a class called Main, whatever people call the file.
func nameForJava(path, dir string, source []byte) (string, error) {
	name := filepath.Base(path)
	source, hadMark := bytes.CutPrefix(source, []byte("\ufeff"))
	if match := publicClass.FindSubmatch(source); match != nil {
		name = string(match[1]) + ".java"
	}
	if name == filepath.Base(path) && !hadMark {
		return path, nil
	}
	path = filepath.Join(dir, name)
	return path, os.WriteFile(path, source, 0o600)
}

// mainClass returns a compiled class that has a main method, with its package: Main if it can, or else the file's own.
func mainClass(dir, own string) string {
	found, rank := "Main", -1
	_ = fs.WalkDir(os.DirFS(dir), ".", func(file string, _ fs.DirEntry, _ error) error { // with none, java says so
		name, isClass := strings.CutSuffix(file, ".class")
		code, _ := os.ReadFile(filepath.Join(dir, file))
		if r := 1 + slices.Index([]string{own, "Main"}, filepath.Base(name)); isClass && r > rank && bytes.Contains(code, []byte("\x00\x04main")) {
			found, rank = strings.ReplaceAll(name, "/", "."), r
		}
		return nil
	})
	return found
}
