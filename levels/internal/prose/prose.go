// Package prose separates a file's text from its code: it finds the comments and
// strings of a source file, and does the same inside the fences of Markdown.
package prose

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A Block is text with no code in it.
type Block struct {
	Line   int // on which it starts
	Text   string
	InCode bool
}

// Languages by their extensions, and by their names after a fence.
var (
	hashLanguages  = strings.Fields("py py3 pyw python python3 pypy pypy3 rb ruby")
	slashLanguages = strings.Fields("c h cc cpp cxx c++ hpp cs csharp java js mjs cjs javascript node jsx ts typescript go golang kt kts kotlin rs rust swift scala dart")
)

func syntaxOf(language string) *regexp.Regexp {
	language = strings.ToLower(language)
	switch {
	case slices.Contains(hashLanguages, language):
		return hashSyntax
	case slices.Contains(slashLanguages, language):
		return slashSyntax
	}
	return nil
}

// IsSource reports whether a file's name is that of source code.
func IsSource(name string) bool { return syntaxOf(extension(name)) != nil }

func extension(name string) string {
	return strings.TrimPrefix(strings.ToLower(filepath.Ext(name)), ".")
}

// Lines by which code is known when its name does not tell.
var (
	hashCode  = regexp.MustCompile(`(?m)^(import \w+(, *\w+)*$|from \w+ import |def \w+\(|\w.* = .*input\(\))`)
	slashCode = regexp.MustCompile(`(?m)^(#include *<|import java|package main|(public )?class \w+ *\{|int main|fu?n main|(const|let) .*require\()`)
	fence     = regexp.MustCompile("^\\s*(?:```+|~~~+) *([\\w+#]*)")
)

// Split returns the blocks of a file, or false if it is neither source code nor Markdown.
func Split(name, text string) ([]Block, bool) {
	start := text[:min(len(text), 1<<16)]
	syntax := syntaxOf(extension(name))
	switch {
	case syntax != nil:
		return fromCode(syntax, 1, text), true
	case extension(name) == "md" || strings.Contains(start, "```"):
		blocks := fromMarkdown(text)
		return blocks, len(blocks) > 1 || extension(name) == "md"
	case syntaxByContent(start) != nil:
		return fromCode(syntaxByContent(start), 1, text), true
	}
	return nil, false
}

func syntaxByContent(text string) *regexp.Regexp {
	switch {
	case !strings.Contains(text, "("):
		return nil
	case slashCode.MatchString(text):
		return slashSyntax
	case hashCode.MatchString(text):
		return hashSyntax
	}
	return nil
}

func fromMarkdown(text string) (blocks []Block) {
	rest := Block{Line: 1, Text: text} // what has not been given to a block yet
	var language string
	body, bodyLine, number, at := -1, 0, 0, 0 // body is where the open fence's content starts
	closeFence := func(end, next int) {
		code := text[body:end]
		syntax := cmp.Or(syntaxOf(language), syntaxByContent(code))
		// People name a language on a fence of plain data too.
		body = -1
		if syntax != nil && strings.ContainsAny(code, "=;({") {
			rest.Text = rest.Text[:len(rest.Text)-len(text[end-len(code):])]
			blocks = append(append(blocks, rest), fromCode(syntax, bodyLine, code)...)
			rest = Block{Line: number + 1, Text: text[next:]}
		}
	}
	for line := range strings.Lines(text) {
		number, at = number+1, at+len(line)
		if !strings.ContainsAny(line, "`~") {
			continue
		}
		if match := fence.FindStringSubmatch(line); match != nil && body < 0 && strings.Count(line, "```") < 2 {
			language = match[1]
			body = at
			bodyLine = number + 1
		} else if match != nil && body >= 0 {
			closeFence(at-len(line), at)
		}
	}
	if body >= 0 {
		closeFence(len(text), len(text))
	}
	return append(blocks, rest)
}
