package cli_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/snake/snake/ui/cli"
)

// TestMain puts the real program on the PATH as "snake".
func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "6") // they mostly wait for a terminal; -parallel still overrides it
	_ = os.Setenv("GORACE", "atexit_sleep_ms=0")
	testscript.Main(m, map[string]func(){"snake": func() { os.Exit(cli.Main()) }, "ffmpeg": ffmpeg})
}

// ffmpeg stands in for the real one. It copies its input, and then fails if FFMPEG_SAYS is set.
func ffmpeg() {
	film, _ := os.ReadFile(os.Args[slices.Index(os.Args, "-i")+1])
	_ = os.WriteFile(os.Args[len(os.Args)-1], film, 0o600)
	if complaint := os.Getenv("FFMPEG_SAYS"); complaint != "" {
		fmt.Fprintln(os.Stderr, complaint)
		os.Exit(1)
	}
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			env.Setenv("XDG_CONFIG_HOME", env.WorkDir+"/config")
			env.Setenv("XDG_DATA_HOME", env.WorkDir+"/data")
			docs, err := filepath.Abs("../../docs")
			env.Setenv("DOCS", filepath.ToSlash(docs))
			return err
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// "empty FOLDER" fails if anything is in it.
			"empty": func(ts *testscript.TestScript, _ bool, args []string) {
				if files, err := os.ReadDir(ts.MkAbs(args[0])); err != nil || len(files) > 0 {
					ts.Fatalf("it holds %v: %v", files, err)
				}
			},
			// "status N COMMAND..." runs a command that must exit with status N.
			"status": func(ts *testscript.TestScript, _ bool, args []string) {
				exit, ok := errors.AsType[*exec.ExitError](ts.Exec(args[1], args[2:]...))
				if !ok || strconv.Itoa(exit.ExitCode()) != args[0] {
					ts.Fatalf("got %v, want status %s", exit, args[0])
				}
			},
		},
	})
}
