// Manpages writes the man pages of a release into a folder that exists. GoReleaser runs it.
//
//	go run ./ui/cli/manpages FOLDER VERSION
package main

import (
	"log"
	"os"

	"github.com/spf13/cobra/doc"

	"github.com/snake/snake/ui/cli"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: manpages FOLDER VERSION")
	}
	root := cli.Commands()
	root.DisableAutoGenTag = true
	header := &doc.GenManHeader{Section: "6", Source: "snake " + os.Args[2], Manual: "Games"}
	if err := doc.GenManTree(root, header, os.Args[1]); err != nil {
		log.Fatal(err)
	}
}
