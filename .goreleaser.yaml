version: 2
project_name: simpan

before:
  hooks:
    - go run ./internal/release .release

snapshot:
  version_template: 0.2.0-snapshot

builds:
  - main: ./cmd/simpan
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: -s -w -X example.com/simpan/internal/cli.version={{ .Version }}

archives:
  - formats: [tar.gz]
    wrap_in_directory: true
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - LICENSE
      - README*.md
      - CONTRIBUTING.md
      - docs
      - examples
      - src: .release/completions/*
        dst: completions
      - src: .release/man/*
        dst: man

nfpms:
  - formats: [deb]
    maintainer: The simpan authors
    description: A referee for contest games, contest programs and shuffles
    license: MIT
    section: devel
    suggests: [g++, python3]
    contents:
      - src: .release/completions/simpan.bash
        dst: /usr/share/bash-completion/completions/simpan
      - src: .release/completions/simpan.zsh
        dst: /usr/share/zsh/vendor-completions/_simpan
      - src: .release/completions/simpan.fish
        dst: /usr/share/fish/vendor_completions.d/simpan.fish
      - src: .release/man/*
        dst: /usr/share/man/man1/
      - src: docs/*
        dst: /usr/share/doc/simpan/
      - src: LICENSE
        dst: /usr/share/doc/simpan/copyright

changelog:
  disable: true
