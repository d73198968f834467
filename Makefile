# Everything that these targets install goes under .tools.
TOOLS    := $(CURDIR)/.tools
LINT     := $(TOOLS)/golangci-lint-2.15.0
RELEASER := $(TOOLS)/goreleaser-2.11.2
# go-pdfium embeds PDFium without its licence texts. These two packages are installed only for theirs.
PDFIUM   := $(TOOLS)/pdfium-licenses-5.13.0
ACPX     := $(TOOLS)/acpx-0.19.1
PACKAGES ?= ./...
# Most tests wait on other processes, so more of them run at once than there are cores.
# "make vet" runs the checks of vet.
GOTEST   := scripts/with-test-tools.sh go test -vet=off -parallel 5
# SQLite is translated C, and checking each of its pointers makes it many times slower.
RACE     := GOFLAGS="-race '-gcflags=modernc.org/...=-d=checkptr=0'"
OTHERS   := $(filter-out $(shell go env GOOS),linux darwin windows)
# Code for the other systems is only checked, and compiles in two thirds of the time unoptimised.
CROSS     = GOOS=$$os GOFLAGS="'-gcflags=all=-N -l -dwarf=false' -ldflags=-w"
# The packages that have files for one system only. BY_SYSTEM=./... checks them all.
BY_SYSTEM ?= $(sort $(dir $(shell find ./internal -name "*_windows.go" -o -name "*_darwin.go")))

.PHONY: build build-race test test-race test-agents chaos fuzz bench screenshots generate dumps freeze dist dist-files test-dist test-upgrade lint vet clean

build: ## bin/longrein
	CGO_ENABLED=0 go build -o bin/longrein ./cmd/longrein

build-race: ## compiles what test-race needs, ahead of time
	$(RACE) go build ./...

# No test cuts the power, and PostgreSQL would sync hundreds of files for each test's database.
test test-race test-agents: export LONGREIN_TEST_POSTGRES_OPTIONS = -c fsync=off

test: ## every test, with the real Codex, real MCP hosts, Chromium and a throw-away PostgreSQL
	$(GOTEST) -count=1 -timeout 1h $(PACKAGES) $(TESTFLAGS)

test-race: ## the same under the race detector, which needs a C compiler
	$(RACE) $(GOTEST) -count=1 -timeout 1h $(PACKAGES) $(TESTFLAGS)

test-agents: ## the tests of every agent, with Gemini and opencode besides the two that "make test" has
	LONGREIN_TEST_ALL_AGENTS=1 $(GOTEST) -parallel 3 -count=1 -timeout 30m ./e2e -run TestEveryAgent $(TESTFLAGS)

SEEDS ?= 1 2 3

chaos: ## a long run for each of SEEDS, and then one for each guard, broken
	for seed in $(SEEDS); do $(GOTEST) -count=1 -timeout 1h -v ./e2e/chaos -run TestChaos -long -seed $$seed -tasks 3000 -faults 100 || exit 1; done
	$(GOTEST) -count=1 -timeout 1h -v -parallel 2 ./e2e/chaos -run TestBrokenGuard -guards

fuzz: ## each fuzz target, for FUZZTIME
	scripts/fuzz.sh

BENCH ?= .

# The program is built as it is packaged.
bench: export CGO_ENABLED = 0
bench: export LONGREIN_BENCH_ACPX = $(ACPX)/node_modules/.bin/acpx
bench: $(TOOLS)/peers $(ACPX) ## the figures in docs/performance.md
	LONGREIN_BENCH_PEERS=$</bin scripts/with-test-tools.sh go test -C bench -run '^$$' -bench '$(BENCH)' -benchtime 1x -timeout 2h -v
	$(GOTEST) -p 1 -run '^$$' -bench '$(BENCH)' -benchtime 2s $(PACKAGES)

screenshots: ## every page of the dashboard, in .tools/screenshots, and the one in the README
	$(GOTEST) -count=1 ./e2e -run TestDashboard -screenshots $(TOOLS)/screenshots
	cp $(TOOLS)/screenshots/task-codex-light.png docs/dashboard.png

generate: ## docs/reference, and the snapshots in e2e/testdata
	go test -count=1 ./e2e -run Snapshot -update

dumps: ## a dump of each database, for a new schema version
	$(GOTEST) -count=1 ./e2e -run TestWriteDumps -dump

freeze: ## for a release: internal/released takes in today's interfaces, migrations and dumps
	go test -count=1 ./internal/released -release

VERSION ?= $(shell scripts/version.sh)

# To goreleaser every build is a snapshot, so that it needs no remote and publishes nothing.
dist: $(RELEASER) ## the archives and Debian packages, in dist
	DIST_VERSION=$(or $(VERSION),$(error outside a git clone, give a VERSION such as v1.0.0)) $</bin/goreleaser release --snapshot --clean --timeout 3h $(DISTFLAGS)

dist-files: $(PDFIUM) ## man pages, completions and third-party licences, in bin/share
	rm -rf bin/share
	go run ./internal/install/distfiles bin/share $(PDFIUM)

test-dist: dist ## installs the packages and a clone, and uses each as a user who is not root
	go test -count=1 -timeout 30m ./e2e -run TestInstall -dist $(CURDIR)/dist

test-upgrade: ## builds the last release from git's history, and has its home and its client meet this build
	$(GOTEST) -count=1 -timeout 30m $(TESTFLAGS) ./e2e -run TestReleases -release $(or $(RELEASE),3737fdf)

lint: $(LINT) ## golangci-lint, which also compiles and vets: everything for this system, and BY_SYSTEM for the others
	$(LINT) run ./...
	cd bench && $(LINT) run ./...
	for os in $(OTHERS); do $(CROSS) $(LINT) run $(BY_SYSTEM) || exit 1; done

vet: ## the type check: go vet and the build
	go vet ./... && go build ./... && go vet -C bench ./...
	for os in $(OTHERS); do $(CROSS) go vet $(BY_SYSTEM) && $(CROSS) go build $(BY_SYSTEM) || exit 1; done

clean:
	rm -rf bin dist $(TOOLS)

$(LINT):
	GOBIN=$(TOOLS) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
	mv $(TOOLS)/golangci-lint $@

$(TOOLS)/peers:
	micromamba create -y -p $@ -c conda-forge pueue=4.0.3 temporalio-cli

$(ACPX):
	npm install --prefix $@ --save-exact --no-audit --no-fund --ignore-scripts acpx@0.19.1

$(RELEASER):
	micromamba create -y -p $@ -c conda-forge goreleaser=2.11.2

$(PDFIUM):
	micromamba create -y -p $@ -c conda-forge --no-deps pypdfium2=5.13.0 brotli-python=1.2.1
