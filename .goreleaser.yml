version: 2
project_name: svlint

before:
  hooks:
    - bash packaging/prepare

builds:
  - main: ./cmd/svlint
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.release={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    wrap_in_directory: true
    files:
      - README.md
      - CHANGELOG.md
      - LICENSE
      - models/LICENSE.md
      - svlint.schema.json
      - docs
      - examples
      - src: packaging/generated/LICENSE-libraries.txt
        strip_parent: true
      - src: packaging/generated/completions/*
        dst: completions
        strip_parent: true

nfpms:
  - formats: [deb]
    maintainer: The svlint authors
    section: text
    description: |-
      proofreader for Swedish, for editors and CI
      svlint finds grammar errors in Swedish documents: en and ett, de and dem,
      agreement and more. It is a command and a language server.
    license: MIT and CC-BY-SA-4.0
    contents:
      - { src: LICENSE, dst: /usr/share/doc/svlint/copyright }
      - { src: models/LICENSE.md, dst: /usr/share/doc/svlint/models/LICENSE.md }
      - { src: packaging/generated/LICENSE-libraries.txt, dst: /usr/share/doc/svlint/LICENSE-libraries.txt }
      - { src: README.md, dst: /usr/share/doc/svlint/README.md }
      - { src: CHANGELOG.md, dst: /usr/share/doc/svlint/CHANGELOG.md }
      - { src: docs, dst: /usr/share/doc/svlint/docs, type: tree }
      - { src: svlint.schema.json, dst: /usr/share/svlint/svlint.schema.json }
      - { src: packaging/generated/completions/svlint.bash, dst: /usr/share/bash-completion/completions/svlint }
      - { src: packaging/generated/completions/svlint.zsh, dst: /usr/share/zsh/vendor-completions/_svlint }
      - { src: packaging/generated/completions/svlint.fish, dst: /usr/share/fish/vendor_completions.d/svlint.fish }

# CHANGELOG.md is written for users, which a list of commits is not.
changelog:
  disable: true

# Nothing is uploaded: the files are left in dist/.
release:
  disable: true
