# "make dist" runs this. docs/install.md says what the packages hold.
version: 2
project_name: longrein

before:
  hooks:
    - make dist-files

builds:
  - main: ./cmd/longrein
    env: [CGO_ENABLED=0]
    targets: [linux_amd64, linux_arm64, darwin_amd64, darwin_arm64, windows_amd64]
    flags: [-trimpath]
    ldflags: ["-s -w -X github.com/longrein/longrein/internal/install/version.stamped=v{{ .Version }}"]

snapshot:
  version_template: '{{ trimprefix .Env.DIST_VERSION "v" }}'

archives:
  - formats: [tar.gz]
    format_overrides:
      - { goos: windows, formats: [zip] }
    wrap_in_directory: true
    builds_info: { owner: root, group: root, mode: 0755 }
    files:
      - { src: LICENSE, info: &readable { owner: root, group: root, mode: 0644 } }
      - { src: README.md, info: *readable }
      - { src: CHANGELOG.md, info: *readable }
      - { src: docs, dst: docs, info: *readable }
      - { src: bin/share/THIRD_PARTY_LICENSES, strip_parent: true, info: *readable }
      - { src: bin/share/man, dst: man, info: *readable }
      - { src: bin/share/completions, dst: completions, info: *readable }

nfpms:
  - formats: [deb]
    maintainer: The longrein authors
    license: MIT
    section: utils
    priority: optional
    description: |-
      background tasks for AI agents, with a stop that is proven
      longrein runs coding agents, programs, deferred model calls and requests
      for evidence. It confirms a stop only when no process or call is left.
    recommends: [ca-certificates, bubblewrap]
    suggests: [git]
    contents:
      - { src: LICENSE, dst: /usr/share/doc/longrein/copyright, file_info: *readable }
      - { src: README.md, dst: /usr/share/doc/longrein/README.md, file_info: *readable }
      - { src: CHANGELOG.md, dst: /usr/share/doc/longrein/CHANGELOG.md, file_info: *readable }
      - { src: docs, dst: /usr/share/doc/longrein/docs, file_info: *readable }
      - { src: bin/share/THIRD_PARTY_LICENSES, dst: /usr/share/doc/longrein/THIRD_PARTY_LICENSES, file_info: *readable }
      - { src: bin/share/man/man1, dst: /usr/share/man/man1, file_info: *readable }
      - { src: bin/share/completions/longrein.bash, dst: /usr/share/bash-completion/completions/longrein, file_info: *readable }
      - { src: bin/share/completions/_longrein, dst: /usr/share/zsh/vendor-completions/_longrein, file_info: *readable }
      - { src: bin/share/completions/longrein.fish, dst: /usr/share/fish/vendor_completions.d/longrein.fish, file_info: *readable }

checksum:
  name_template: checksums.txt

changelog:
  disable: true

release:
  disable: true
