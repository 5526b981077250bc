package program

import (
	"strings"
	"testing"
)

func TestPlainCausesOfAFailedBuild(t *testing.T) {
	const bits = "#include <bits/stdc++.h>\n"
	for _, c := range []struct{ language, source, messages, want string }{
		{"C", "#include <cstdio>\n", "", "it is C++"},
		{"C", bits, "fatal error: bits/stdc++.h: No such file or directory", "it is C++"},
		{"C++", bits, "a.cpp:1:10: fatal error: 'bits/stdc++.h' file not found", "on a Mac"},
		{"C++", "", "a.cpp:3:5: error: 'scanf_s' was not declared in this scope", "use scanf"},
		{"Java", "\xff\xfec\x00", "", "UTF-16"},
		{"C++", bits, "In file included from bits/stdc++.h:33:\nerror: expected ';'", ""},
		{"C", "#include <stdio.h>\n// using namespace std\n", "error: expected ';'", ""},
	} {
		build := failedBuild{language: c.language, source: []byte(c.source), messages: []byte(c.messages)}
		got := build.cause(t.Context())
		if !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%q with %q: got %q", c.source, c.messages, got)
		}
	}
}

func TestNodeIsNeverPromisedMoreStackThanThereIs(t *testing.T) {
	if nodeStack(deepStack) != 65536 || nodeStack(8*MB) >= 8<<10 {
		t.Errorf("got %d and %d KiB", nodeStack(deepStack), nodeStack(8*MB))
	}
}
