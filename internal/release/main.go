// Release builds the archives of a release, with their checksums.
//
//	go run ./internal/release -version v1.0.0
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/spf13/cobra/doc"

	"github.com/snake/snake/internal/cli"
)

func main() {
	version := flag.String("version", "dev", "what snake --version is to print")
	out := flag.String("o", "dist", "the folder to write to")
	flag.Parse()
	if err := release(*version, *out); err != nil {
		log.Fatal(err)
	}
}

func release(version, out string) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var checksums []byte
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, arch := range []string{"amd64", "arm64"} {
			name, archive, err := build(version, system, arch)
			if err != nil {
				return fmt.Errorf("%s/%s: %w", system, arch, err)
			}
			if err := os.WriteFile(filepath.Join(out, name), archive, 0o644); err != nil {
				return err
			}
			checksums = fmt.Appendf(checksums, "%x  %s\n", sha256.Sum256(archive), name)
			fmt.Println(filepath.Join(out, name))
		}
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), checksums, 0o644)
}

// build returns one platform's archive, which holds one folder.
func build(version, system, arch string) (name string, archive []byte, err error) {
	stage, err := os.MkdirTemp("", "snake-release")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	name = fmt.Sprintf("snake-%s-%s-%s", version, system, arch)
	dir := filepath.Join(stage, name)
	if err := addManual(dir, version); err != nil {
		return "", nil, err
	}
	// Given a folder, go build names the program itself, with .exe for Windows.
	compile := exec.Command("go", "build", "-trimpath", "-o", dir,
		"-ldflags", "-s -w -X github.com/snake/snake/internal/cli.version="+version, ".")
	compile.Env, compile.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch), os.Stderr
	if err := compile.Run(); err != nil {
		return "", nil, err
	}

	var packed bytes.Buffer
	if system == "windows" {
		w := zip.NewWriter(&packed)
		err := errors.Join(w.AddFS(os.DirFS(stage)), w.Close())
		return name + ".zip", packed.Bytes(), err
	}
	compressed := gzip.NewWriter(&packed)
	w := tar.NewWriter(compressed)
	err = errors.Join(w.AddFS(os.DirFS(stage)), w.Close(), compressed.Close())
	return name + ".tar.gz", packed.Bytes(), err
}

// addManual writes the README, the docs, the man pages and the shell completions.
func addManual(dir, version string) error {
	man, completions := filepath.Join(dir, "man"), filepath.Join(dir, "completions")
	readme, err := os.ReadFile("README.md")
	if err != nil {
		return fmt.Errorf("run this from the root of the project: %w", err)
	}
	root := cli.Commands()
	root.DisableAutoGenTag = true
	return errors.Join(
		os.MkdirAll(man, 0o755),
		os.MkdirAll(completions, 0o755),
		os.WriteFile(filepath.Join(dir, "README.md"), readme, 0o644),
		os.CopyFS(filepath.Join(dir, "docs"), os.DirFS("docs")),
		doc.GenManTree(root, &doc.GenManHeader{Section: "6", Source: "snake " + version, Manual: "Games"}, man),
		root.GenBashCompletionFileV2(filepath.Join(completions, "snake.bash"), true),
		root.GenZshCompletionFile(filepath.Join(completions, "_snake")),
		root.GenFishCompletionFile(filepath.Join(completions, "snake.fish"), true),
		root.GenPowerShellCompletionFileWithDesc(filepath.Join(completions, "snake.ps1")),
	)
}
