version: "2"

linters:
  default: standard
  enable:
    - asasalint
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - exptostd
    - gocheckcompilerdirectives
    - gocritic
    - gocyclo
    - gosec
    - intrange
    - makezero
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - predeclared
    - reassign
    - revive
    - rowserrcheck
    - sqlclosecheck
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    gocyclo:
      min-complexity: 25
    misspell:
      ignore-rules: [cancelled, cancelling]
    nolintlint:
      require-explanation: true
      require-specific: true
    gosec:
      excludes:
        - G104 # errcheck does this
        - G115 # conversions of sizes and descriptors that cannot overflow
        - G202 # SQL is joined from constants; values are always arguments
        - G204 # running the programs that users name is the product
        - G304 # so is reading the files that they name
        - G602 # it flags every loop over pairs
        - G702 # G204 again, by taint analysis
        - G703 # G304 again, by taint analysis
    staticcheck:
      checks: [all, -ST1005] # Errors for people are whole sentences.
    revive:
      enable-default-rules: true
      rules:
        - name: error-strings # as above
          disabled: true
    # Imports point down only. docs/architecture.md has the picture.
    depguard:
      rules:
        api:
          files: ["${base-path}/api/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd]
        rules-are-pure:
          files: ["**/internal/task/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, github.com/longrein/longrein/api, github.com/longrein/longrein/internal/refuse]
          deny:
            - { pkg: os, desc: the rules do no I/O }
            - { pkg: net, desc: the rules do no I/O }
            - { pkg: database/sql, desc: the rules do no I/O }
        only-the-engine-knows-river:
          files: ["!**/internal/engine/*.go", "!**/bench/*.go"]
          deny:
            - { pkg: github.com/riverqueue, desc: only the engine knows River }
        only-the-store-knows-the-database:
          files: ["!**/internal/store/*.go", "!**/internal/testkit/**", "!$test"]
          deny:
            - { pkg: modernc.org/sqlite, desc: only the store knows the database }
            - { pkg: github.com/jackc/pgx, desc: only the store knows the database }
        only-the-daemon-names-a-kind:
          files: ["!**/internal/server/daemon/*.go", "!$test"]
          deny:
            - { pkg: github.com/longrein/longrein/internal/kind/command$, desc: only the daemon names a kind }
            - { pkg: github.com/longrein/longrein/internal/kind/codex$, desc: only the daemon names a kind }
            - { pkg: github.com/longrein/longrein/internal/kind/ingest$, desc: only the daemon names a kind }
            - { pkg: github.com/longrein/longrein/internal/kind/prompt$, desc: only the daemon names a kind }
        only-the-door-uses-the-engine:
          files: ["!**/internal/server/httpapi/*.go", "!**/internal/server/metrics/*.go", "!**/internal/server/daemon/*.go", "!$test"]
          deny:
            - { pkg: github.com/longrein/longrein/internal/engine, desc: go through the client }
        only-the-daemon-mounts-the-door:
          files: ["!**/internal/server/daemon/*.go", "!$test"]
          deny:
            - { pkg: github.com/longrein/longrein/internal/server/httpapi, desc: go through the client }
        faces-use-the-client:
          files: ["**/internal/ui/cli/*.go", "**/internal/ui/mcpserver/*.go", "**/internal/ui/web/*.go", "${base-path}/client/*.go", "!$test"]
          deny:
            - { pkg: github.com/longrein/longrein/internal/store, desc: go through the client }
            - { pkg: github.com/longrein/longrein/internal/access, desc: go through the client }
            - { pkg: github.com/longrein/longrein/internal/evidence, desc: go through the client }
        nothing-below-uses-a-face:
          files: ["!**/cmd/**", "!**/internal/ui/cli/*.go", "!**/internal/server/daemon/*.go", "!$test"]
          deny:
            - { pkg: github.com/longrein/longrein/internal/ui/cli, desc: imports point down }
            - { pkg: github.com/longrein/longrein/internal/ui/mcpserver, desc: imports point down }
            - { pkg: github.com/longrein/longrein/internal/ui/web, desc: imports point down }
            - { pkg: github.com/longrein/longrein/internal/server/daemon, desc: imports point down }
        testkit-is-for-tests:
          files: ["!**/internal/testkit/**", "!$test"]
          deny:
            - { pkg: github.com/longrein/longrein/internal/testkit, desc: it is for tests }
  exclusions:
    presets: [std-error-handling]
    rules:
      - path: (_test\.go|internal/testkit/)
        linters: [gosec] # Tests write scripts, and use seeded random numbers.

formatters:
  enable: [gofumpt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/longrein/longrein]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
