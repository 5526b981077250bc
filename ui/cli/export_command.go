package cli

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/snake/snake/internal/system/program"
	"github.com/snake/snake/internal/system/readable"
)

// commandLine returns the command that is being run, with more words for whatever it drew or was piped.
// It goes into a picture that may be posted, so it has no folder names.
func commandLine(cmd *cobra.Command, more ...string) string {
	words := strings.Fields(cmd.CommandPath())
	for _, arg := range cmd.Flags().Args() {
		words = append(words, withoutFolder(arg))
	}
	words = append(words, more...)
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if flag.Name != "log" { // which has no say in the picture
			words = append(words, flagWords(flag)...)
		}
	})
	return readable.ShellLine(words)
}

func flagWords(flag *pflag.Flag) []string {
	name, value := "--"+flag.Name, flag.Value.String()
	switch flag.Name {
	case "export":
		value = filepath.Base(value)
	case "level":
		value = withoutFolder(value)
	case "text", "caption":
		value = strings.Join(strings.Fields(value), " ") // as they are drawn
	case "program":
		value = withoutFolders(value)
	}
	switch flag.NoOptDefVal {
	case "":
		return []string{name, value}
	case value:
		return []string{name}
	}
	return []string{name + "=" + value}
}

func withoutFolders(line string) string {
	words, _ := program.Parse(line) // its flag has done so already
	for i, word := range words {
		words[i] = withoutFolder(word)
		if option, value, ok := strings.Cut(word, "="); ok && filepath.Base(option) == option {
			words[i] = option + "=" + withoutFolder(value)
		}
	}
	return readable.ShellLine(words)
}

// withoutFolder names a file as if it were in this folder. Any other word that may hold a folder's name is left out.
func withoutFolder(word string) string {
	name := filepath.Base(word)
	info, err := os.Stat(word)
	switch {
	case name == word || word == "":
		return word
	case err != nil || info.IsDir():
		return "..."
	case filepath.Ext(name) == "" || info.Mode()&0o111 != 0: // or it would be a built-in level, or a program on the PATH
		return "./" + name
	}
	return name
}
