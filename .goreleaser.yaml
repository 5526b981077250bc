# "goreleaser release --clean" builds the archives of the tagged commit in dist/. With --snapshot it needs no tag.
version: 2
project_name: snake

# These write to .release/, as dist/ must be empty when the build starts.
before:
  hooks:
    - rm -rf .release
    - mkdir -p .release/man .release/completions
    - go run ./ui/cli/manpages .release/man v{{ .Version }}
    - sh -c "go run . completion bash > .release/completions/snake.bash"
    - sh -c "go run . completion zsh > .release/completions/_snake"
    - sh -c "go run . completion fish > .release/completions/snake.fish"
    - sh -c "go run . completion powershell > .release/completions/snake.ps1"

builds:
  - goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags: -s -w -X {{ .ModulePath }}/ui/cli.version=v{{ .Version }}

archives:
  - name_template: snake-v{{ .Version }}-{{ .Os }}-{{ .Arch }}
    wrap_in_directory: true
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - README.md
      - docs
      - { src: .release/man/*, dst: man }
      - { src: .release/completions/*, dst: completions }

checksum:
  name_template: SHA256SUMS

release:
  disable: true
