package prose

import (
	"regexp"
	"strings"
)

// A syntax matches each comment and string, and has its text in whichever group takes part.
// A quote that its line does not close, as in a Rust lifetime, is no string.
var (
	hashSyntax  = regexp.MustCompile(`#(.*)|(?s:'''(.*?)'''|"""(.*?)"""|=begin(.*?)=end)|` + quoted)
	slashSyntax = regexp.MustCompile(`//(.*)|(?s:/\*(.*?)(?:\*/|\z)|"""(.*?)"""|R"\((.*?)\)"|#if 0(.*?)#endif|` + "`([^`]*)`)|" + quoted + `|(?s:"([\s\dLDRldr\\]*)")`)
)

const quoted = `"((?:[^"\\\n]|\\(?s:.))*)"|'((?:[^'\\\n]|\\.)*)'`

var escapes = strings.NewReplacer(`\r`, " ", `\n`, " ", `\t`, " ", "\\\n", "\n")

// fromCode returns the comments and strings of code that starts on a line.
// Those with no more than a plus, a comma or ") ==" between them are one block.
func fromCode(syntax *regexp.Regexp, line int, code string) (blocks []Block) {
	var text strings.Builder
	first, trails := line, false
	flush := func() {
		if text.Len() > 0 {
			blocks = append(blocks, Block{first, text.String(), true})
		}
		text.Reset()
	}
	for {
		match := syntax.FindStringSubmatchIndex(code)
		if match == nil {
			flush()
			return blocks
		}
		between := code[:match[0]]
		lines := strings.Count(between, "\n")
		// A remark behind code is about that code, and no part of the comment below it.
		line += lines
		if text.Len() == 0 || trails || strings.Trim(between, " \t\n+,)=") != "" {
			flush()
			isRemark := code[match[0]] == '#' || strings.HasPrefix(code[match[0]:], "//")
			first, trails = line, isRemark && strings.TrimSpace(between[strings.LastIndexByte(between, '\n')+1:]) != ""
		} else {
			text.WriteString(strings.Repeat("\n", lines))
		}
		for group := 2; group < len(match); group += 2 {
			if match[group] >= 0 {
				text.WriteString(escapes.Replace(code[match[group]:match[group+1]]) + " ")
			}
		}
		line, code = line+strings.Count(code[match[0]:match[1]], "\n"), code[match[1]:]
	}
}
