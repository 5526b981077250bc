package program

import (
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// deepStack is above every limit on memory, so that only that limit ends a deep recursion.
const deepStack = 512 * MB

// A language says how its source files are run.
type language struct {
	name       string
	extensions []string
	tools      []string // the first that is installed is used
	// In these, TOOL, FILE and DIR stand for the tool, the source file and a temporary folder.
	compile, run string
	limits       Limits
	isAssumed    bool // the judge's limits for it are not known
}

const (
	native   = "DIR/solution.exe"
	judgeC   = "-O2 -w -DONLINE_JUDGE -DBOJ"
	judgeJVM = "-Xss512m -DONLINE_JUDGE=1 -DBOJ=1"
	// With a small first heap, memory depends on the solution and not on how much the machine has.
	java = "java -XX:+UseSerialGC -Xms32m " + judgeJVM
)

var (
	cLimits      = judgeLimits(1, 128)
	jvmLimits    = judgeLimits(3, 272)
	pythonLimits = judgeLimits(5, 288)
)

// The limits are those of Baekjoon 3190, and so are the flags, as far as they can change what a program does.
var languages = []language{
	{
		name: "Python", extensions: []string{".py"}, tools: pythons(),
		run: "TOOL FILE", limits: pythonLimits,
	},
	{
		name: "JavaScript", extensions: []string{".js", ".mjs", ".cjs"}, tools: []string{"node", "nodejs"},
		run: "TOOL NODE_STACK FILE", limits: judgeLimits(5, 256),
	},
	{
		name: "C", extensions: []string{".c"}, tools: []string{"gcc", "clang", "cc"},
		compile: "TOOL " + judgeC + linkedStack() + " -o " + native + " FILE -lm",
		run:     native, limits: cLimits,
	},
	{
		name: "C++", extensions: []string{".cpp", ".cc", ".cxx", ".c++"}, tools: []string{"g++", "clang++", "c++"},
		compile: "TOOL -std=gnu++17 " + judgeC + linkedStack() + " -o " + native + " FILE",
		run:     native, limits: cLimits,
	},
	{
		name: "Go", extensions: []string{".go"}, tools: []string{"go"},
		compile: "TOOL build -o " + native + " FILE",
		run:     native, limits: cLimits, isAssumed: true,
	},
	{
		name: "Rust", extensions: []string{".rs"}, tools: []string{"rustc"},
		compile: "TOOL -O -A warnings --edition 2021 --crate-name solution -o " + native + " FILE",
		run:     native, limits: cLimits, isAssumed: true,
	},
	{
		name: "Java", extensions: []string{".java"}, tools: []string{"javac"},
		compile: "TOOL -encoding ENCODING -d DIR FILE",
		run:     java + " -cp DIR CLASS", limits: jvmLimits,
	},
	{
		name: "Kotlin", extensions: []string{".kt"}, tools: []string{"kotlinc", "kotlinc-jvm"},
		compile: "TOOL -nowarn -include-runtime -d DIR/solution.jar FILE",
		run:     java + " -jar DIR/solution.jar", limits: jvmLimits,
	},
}

func pythons() []string {
	if runtime.GOOS == "windows" {
		return []string{"py", "python", "python3"} // the last two may only open a shop
	}
	return []string{"python3", "python", "pypy3"}
}

// linkedStack asks the linker for a deep stack, on systems that will not give one at run time.
func linkedStack() string {
	switch runtime.GOOS {
	case "darwin":
		return " -Wl,-stack_size,0x10000000"
	case "windows":
		return " -Wl,--stack,0x10000000"
	}
	return ""
}

// nodeStack returns the judge's figure in KiB, or less if the system's stack would give out first.
// Node would then die without a word.
func nodeStack(system int64) int64 { return min(64*MB, max(system, MB)/8*7) >> 10 }

func languageOf(path string) (language, bool) {
	extension := strings.ToLower(filepath.Ext(path))
	for _, l := range languages {
		if slices.Contains(l.extensions, extension) {
			return l, true
		}
	}
	return language{}, false
}

func (l language) limitsFrom() string {
	if l.isAssumed {
		return "assumed for " + l.name + ", as for C"
	}
	return "the judge's for " + l.name
}
