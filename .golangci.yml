version: "2"

run:
  allow-serial-runners: true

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
        only-the-queue-knows-river:
          files: ["!**/internal/engine/queue/*.go", "!**/bench/*.go"]
          deny:
            - { pkg: github.com/riverqueue, desc: only engine/queue knows River }
        only-the-store-knows-the-database:
          files: ["!**/internal/store/*.go", "!**/internal/testkit/**", "!$test"]
          deny:
            - { pkg: modernc.org/sqlite, desc: only the store knows the database }
            - { pkg: github.com/jackc/pgx, desc: only the store knows the database }
        what-is-below-the-engine-knows-no-kind:
          files: ["**/internal/taskdb/**", "**/internal/store/**", "**/internal/access/**", "**/internal/ledger/**", "**/internal/evidence/**", "**/internal/carbon/**", "**/internal/config/**", "**/internal/proc/**", "**/internal/sandbox/**", "**/internal/git/**", "**/internal/text/**", "**/internal/netx/**", "**/internal/files/**", "!$test"]
          deny:
            - { pkg: github.com/longrein/longrein/internal/kind, desc: imports point down }
        the-engine-and-features-know-only-the-contract:
          files: ["**/internal/engine/**", "**/internal/feature/**", "**/internal/kind/*.go", "**/internal/server/httpapi/*.go", "**/internal/server/metrics/*.go", "!$test"]
          deny:
            - { pkg: github.com/longrein/longrein/internal/kind/, desc: only the daemon names a kind }
        the-engine-knows-only-the-lifecycle:
          files: ["**/internal/engine/**", "!$test"]
          deny:
            - { pkg: github.com/longrein/longrein/internal/ledger, desc: that belongs to a feature or a kind }
            - { pkg: github.com/longrein/longrein/internal/carbon, desc: that belongs to a feature or a kind }
            - { pkg: github.com/longrein/longrein/internal/evidence, desc: that belongs to a feature or a kind }
            - { pkg: github.com/longrein/longrein/internal/git, desc: that belongs to a feature or a kind }
        only-the-server-uses-the-engine:
          files: ["!**/internal/server/**", "!**/internal/engine/**", "!**/internal/testkit/clocked/*.go", "!**/internal/testkit/queuedb/*.go", "!$test"]
          deny:
            - { pkg: github.com/longrein/longrein/internal/engine, desc: imports point down }
        only-the-server-uses-a-feature:
          files: ["!**/internal/server/**", "!**/internal/testkit/clocked/*.go", "!$test"]
          deny:
            - { pkg: github.com/longrein/longrein/internal/feature, desc: a feature takes part through hooks }
        only-the-daemon-mounts-the-api:
          files: ["!**/internal/server/daemon/*.go", "!$test"]
          deny:
            - { pkg: github.com/longrein/longrein/internal/server/httpapi, desc: go through the client }
        front-ends-use-the-client:
          files: ["**/internal/ui/**", "${base-path}/client/*.go", "!$test"]
          deny:
            - { pkg: github.com/longrein/longrein/internal/store, desc: go through the client }
            - { pkg: github.com/longrein/longrein/internal/taskdb, desc: go through the client }
            - { pkg: github.com/longrein/longrein/internal/access, desc: go through the client }
            - { pkg: github.com/longrein/longrein/internal/evidence, desc: go through the client }
            - { pkg: github.com/longrein/longrein/internal/ledger, desc: go through the client }
        nothing-below-uses-a-front-end:
          files: ["!**/cmd/**", "!**/internal/ui/**", "!**/internal/server/daemon/*.go", "!**/internal/install/distfiles/*.go", "!**/internal/testkit/inprocess/*.go", "!$test"]
          deny:
            - { pkg: github.com/longrein/longrein/internal/ui, desc: imports point down }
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
