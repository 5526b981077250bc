package program_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/snake/snake/internal/system/program"
)

func TestParse(t *testing.T) {
	if got, err := program.Parse(`python3 "my bot.py" '$HOME' -v`); err != nil || !slices.Equal(got, program.Command{"python3", "my bot.py", "$HOME", "-v"}) {
		t.Errorf("got %q, %v", got, err)
	}
	for _, bad := range []string{"", `bot "x`, "bot | tee log", "bot 2>log", "bot \x00"} {
		if got, err := program.Parse(bad); err == nil {
			t.Errorf("%q gives %q", bad, got)
		}
	}
}

func TestACrashKeepsItsMessage(t *testing.T) {
	var e program.Errors
	fmt.Fprint(&e, strings.Repeat("debugging\n", 50_000), "TypeError: no \x1b[2Jrow\n", strings.Repeat("    at step (a.js:1)\n", 30), strings.Repeat("more\n", 30))
	if lines := e.Lines(); len(lines) > 20 || lines[0] != "TypeError: no ?[2Jrow" {
		t.Errorf("got %q", lines)
	}
}

func TestBuildingASourceFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "my answer.go")
	build := func(body string, log io.Writer) (program.Runnable, error) {
		if err := os.WriteFile(path, []byte("package main\nfunc main() { "+body+" }\n"), 0o644); err != nil || !program.IsSource(path) {
			t.Fatal("it is no source file", err)
		}
		return program.Build(t.Context(), path, t.TempDir(), log)
	}
	var log strings.Builder
	if _, err := build("oops()", &log); err == nil || !strings.Contains(log.String(), "Compiling: go build") || !strings.Contains(log.String(), "undefined: oops") {
		t.Errorf("got %v after %q", err, log.String())
	}
	built, err := build("println(9)", io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	var printed program.Errors
	p, err := built.Command.Start(t.Context(), os.Stdin, io.Discard, &printed)
	if err != nil || p.Wait() != nil || !slices.Equal(printed.Lines(), []string{"9"}) {
		t.Errorf("running %v gives %v", built, err)
	}
	t.Setenv("PATH", t.TempDir())
	if _, err := build("", io.Discard); err == nil || !strings.Contains(err.Error(), "needs go, and that is not on the PATH") {
		t.Errorf("with no compiler, got %v", err)
	}
}
