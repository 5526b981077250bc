package game_test

import (
	"os"
	"strings"
	"testing"
)

// The manual's program is [Example] under another name, so it is known to compile and run.
func TestTheManualShowsTheExample(t *testing.T) {
	read := func(name string) string {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		return strings.ReplaceAll(string(text), "\r\n", "\n")
	}
	asProgram := strings.NewReplacer("package game_test", "package main", "func Example()", "func main()")
	program := asProgram.Replace(read("example_test.go"))
	if !strings.Contains(read("../docs/architecture.md"), "```go\n"+program+"```") {
		t.Errorf("docs/architecture.md should show this program:\n%s", program)
	}
}
