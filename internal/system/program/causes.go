package program

import (
	"bytes"
	"context"
	"fmt"
	"os/exec"
	"regexp"
)

// A failedBuild is what there is to go by when a file does not compile.
type failedBuild struct {
	language, tool, path string
	source, messages     []byte
}

// knownMessages are compilers' words whose cause is plain.
var knownMessages = []struct {
	words *regexp.Regexp
	cause string
}{
	{
		regexp.MustCompile(`bits/stdc\+\+\.h.*(not found|No such file)`),
		"<bits/stdc++.h> comes with the judge's GCC, but not with this compiler, as is usual on a Mac; " +
			"include <iostream>, <deque> and the like instead",
	},
	{
		regexp.MustCompile(`(?i)\b(stdafx|pch|conio|windows)\.h.*(not found|No such file)`),
		"it includes a header of Windows or Visual Studio, which the judge lacks too; take that line out",
	},
	{
		regexp.MustCompile(`(?i)(error|undefined).*scanf_s\b`),
		"scanf_s is Visual Studio's, and the judge lacks it too; use scanf",
	},
	{
		regexp.MustCompile(`undefined reference to .(main|WinMain)\b|"_main", referenced|function main is undeclared`),
		"it has no main function",
	},
	{
		regexp.MustCompile(`Unable to locate a Java Runtime`),
		"this javac is only a stand-in; install a JDK",
	},
	{
		regexp.MustCompile(`invalid active developer path|No developer tools were found`),
		"this compiler is only a stand-in; run xcode-select --install",
	},
}

var cppLine = regexp.MustCompile(`(?m)^\s*(#\s*include\s*<(\w+|bits/stdc\+\+\.h)>|using\s+namespace\s)`)

func (b failedBuild) explain(ctx context.Context) error {
	cause := b.cause(ctx)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case cause == "":
		return fmt.Errorf("%s does not compile", b.path)
	}
	return fmt.Errorf("%s does not compile: %s", b.path, cause)
}

// cause returns why the file does not compile, if that is plain.
func (b failedBuild) cause(ctx context.Context) string {
	if bytes.HasPrefix(b.source, []byte("\xff\xfe")) || bytes.HasPrefix(b.source, []byte("\xfe\xff")) {
		return "it is saved as UTF-16; save it as UTF-8"
	}
	if b.language == "C" && cppLine.Match(b.source) {
		return "it is C++, but a .c file is compiled as C; rename it to end in .cpp"
	}
	for _, known := range knownMessages {
		if known.words.Match(b.messages) {
			return known.cause
		}
	}
	if b.language == "C" && b.isOnlyValidAsCPP(ctx) {
		return "it is valid as C++, but a .c file is compiled as C; rename it to end in .cpp"
	}
	return ""
}

// isOnlyValidAsCPP asks the compiler, as C++ such as a bare bool or a reference has no line to be known by.
func (b failedBuild) isOnlyValidAsCPP(ctx context.Context) bool {
	isValidAs := func(language string) bool {
		return exec.CommandContext(ctx, b.tool, "-fsyntax-only", "-DONLINE_JUDGE", "-x", language, b.path).Run() == nil
	}
	return !isValidAs("c") && isValidAs("c++")
}
