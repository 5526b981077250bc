package program

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"
)

// A Runnable is a solution that is ready to run, with the limits that it is held to.
type Runnable struct {
	Command    Command
	Limits     Limits
	LimitsFrom string // such as "the judge's for C"
}

// AsGiven readies a command. Its language is not known, so it gets the widest limits.
func AsGiven(c Command) Runnable {
	raiseStack()
	return Runnable{c, pythonLimits, "assumed for a command, as for Python; a source file gets its own"}
}

// IsSource reports whether a path is for Build. A script that can be run as it is, is not.
func IsSource(path string) bool {
	_, known := languageOf(path)
	if !known {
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
// readies it to run. The log gets the commands, and the compiler's own words.
func Build(ctx context.Context, path, dir string, log io.Writer) (Runnable, error) {
	source, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return Runnable{}, fmt.Errorf("%s: there is no such file", path)
	} else if err != nil {
		return Runnable{}, err
	}
	l, known := languageOf(path)
	if !known {
		return Runnable{}, fmt.Errorf("%s: its language is not known", path)
	}
	tool := slices.IndexFunc(l.tools, isInstalled)
	if tool < 0 {
		return Runnable{}, fmt.Errorf("%s is %s, which needs %s, and that is not on the PATH; "+
			"install it, or give your own command after --", path, l.name, l.tools[0])
	}
	words := map[string]string{"TOOL": l.tools[tool], "FILE": path, "DIR": dir, "ENCODING": "UTF-8"}
	if !utf8.Valid(source) {
		words["ENCODING"] = "MS949"
	}
	if l.name == "Java" {
		words["FILE"], err = nameForJava(path, dir, source)
		if err != nil {
			return Runnable{}, err
		}
	}
	if l.compile != "" {
		messages, ok := compile(ctx, expand(l.compile, words), log)
		if !ok {
			return Runnable{}, failedBuild{l.name, l.tools[tool], path, source, messages}.explain(ctx)
		}
	}
	if l.name == "Java" {
		words["CLASS"] = mainClass(dir, strings.TrimSuffix(filepath.Base(words["FILE"]), ".java"))
	}
	stack := raiseStack()
	words["NODE_STACK"] = fmt.Sprintf("--stack-size=%d", nodeStack(stack))
	run := expand(l.run, words)
	fmt.Fprintf(log, "Running: %s\n", run)
	return Runnable{run, l.limits, l.limitsFrom()}, nil
}

func compile(ctx context.Context, c Command, log io.Writer) (messages []byte, ok bool) {
	fmt.Fprintf(log, "Compiling: %s\n", c)
	var kept bytes.Buffer
	cmd := exec.CommandContext(ctx, c[0], c[1:]...)
	cmd.Stdout = io.MultiWriter(log, &kept)
	cmd.Stderr = cmd.Stdout
	cmd.WaitDelay = time.Second // after an interrupt, the compiler's children may hold the pipe open
	err := cmd.Run()
	return kept.Bytes(), err == nil || errors.Is(err, exec.ErrWaitDelay)
}

func expand(template string, words map[string]string) (c Command) {
	for word := range strings.FieldsSeq(template) {
		first, rest, _ := strings.Cut(word, "/")
		value, ok := words[first]
		if ok && rest != "" {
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
	match := publicClass.FindSubmatch(source)
	if match != nil {
		name = string(match[1]) + ".java"
	}
	if name == filepath.Base(path) && !hadMark {
		return path, nil
	}
	path = filepath.Join(dir, name)
	return path, os.WriteFile(path, source, 0o600)
}

// mainClass returns a compiled class that has a main method, with its package.
// It prefers Main, and then the file's own.
func mainClass(dir, own string) string {
	found, rank := "Main", -1
	_ = fs.WalkDir(os.DirFS(dir), ".", func(file string, _ fs.DirEntry, _ error) error { // with none, java says so
		name, isClass := strings.CutSuffix(file, ".class")
		code, _ := os.ReadFile(filepath.Join(dir, file))
		r := 1 + slices.Index([]string{own, "Main"}, filepath.Base(name))
		if isClass && r > rank && bytes.Contains(code, []byte("\x00\x04main")) {
			found, rank = strings.ReplaceAll(name, "/", "."), r
		}
		return nil
	})
	return found
}
