#!/usr/bin/env bash
# Runs a command with everything that the tests need: the npm packages below,
# installed under .tools, Chromium, Git LFS, two versions of git and of bubblewrap, and a PostgreSQL that is thrown away afterwards.
set -euo pipefail

tools=$(cd "$(dirname "$0")/.." && pwd)/.tools
npm_packages=(
	@openai/codex@0.177.3
	@anthropic-ai/claude-code@2.1.358
	@modelcontextprotocol/sdk@1.32.3
	@modelcontextprotocol/client@2.6.0
	@modelcontextprotocol/conformance@0.2.0-alpha.12
)
# The agents that speak ACP. They are large, so all but the first wait until LONGREIN_TEST_ALL_AGENTS is set.
claude_agent=@agentclientprotocol/claude-agent-acp@0.117.1
gemini_agent=@google/gemini-cli@0.72.0
opencode_agent=opencode-ai@1.19.5

have() { command -v "$1" >/dev/null; }

fail() {
	printf 'The tests need %s\n' "$1" >&2
	exit 1
}

install_npm_packages() {
	have node && have npm || fail "Node.js 20 or later, with npm, to install Codex and the MCP clients."
	if [ "$(cat "$tools/npm/installed" 2>/dev/null)" != "${npm_packages[*]}" ]; then
		mkdir -p "$tools/npm"
		npm install --prefix "$tools/npm" --save-exact --no-audit --no-fund --ignore-scripts "${npm_packages[@]}" >&2
		# This links Claude Code's binary into place. Newer npm does not run it unasked.
		node "$tools/npm/node_modules/@anthropic-ai/claude-code/install.cjs" >&2
		echo "${npm_packages[*]}" >"$tools/npm/installed"
	fi
}

# The agents and the MCP conformance suite need Node 22. Without it, their tests are skipped.
find_node22() {
	if [ "$(node -p 'parseInt(process.versions.node)')" -ge 22 ]; then
		command -v node
	elif [ -x "$tools/node/bin/node" ] || { have micromamba && micromamba create -qy -p "$tools/node" -c conda-forge nodejs=22 >&2; }; then
		echo "$tools/node/bin/node"
	fi
}

# Prints the path of an agent's program, given its name, its package and any script that completes its installation.
find_agent() {
	local dir=$tools/agents/$1
	[ -n "$LONGREIN_TEST_NODE22" ] || return 0
	local PATH=${LONGREIN_TEST_NODE22%/*}:$PATH
	if [ "$(cat "$dir/installed" 2>/dev/null)" != "$2" ]; then
		mkdir -p "$dir"
		npm install --prefix "$dir" --save-exact --no-audit --no-fund --ignore-scripts "$2" >&2 || return
		[ -z "${3:-}" ] || node "$dir/node_modules/$3" >&2 || return
		echo "$2" >"$dir/installed"
	fi
	echo "$dir/node_modules/.bin/$1"
}

# Prints the path of a git from conda-forge, given a folder's name and a version.
# Without micromamba it prints nothing, and the tests that need it are skipped.
find_git() {
	if [ -x "$tools/$1/bin/git" ] || { have micromamba && micromamba create -qy -p "$tools/$1" -c conda-forge "$2" >&2; }; then
		echo "$tools/$1/bin/git"
	fi
}

# Without it, the tests of Git LFS are skipped.
find_git_lfs() {
	local own=$tools/git-lfs/bin/git-lfs
	if have git-lfs; then
		command -v git-lfs
	elif [ -x "$own" ] || { have micromamba && micromamba create -qy -p "$tools/git-lfs" -c conda-forge git-lfs >&2; }; then
		echo "$own"
	elif apt_install git-lfs >&2; then
		command -v git-lfs
	fi
}

find_chromium() {
	command -v chromium || command -v chromium-browser || command -v google-chrome
}

# It fails unless it can install Debian's packages.
apt_install() {
	[ "$(id -u)" = 0 ] && have apt-get && apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"
}

# Without it, the sandbox's tests are skipped.
find_bwrap() {
	local own=$tools/bubblewrap/bin/bwrap
	if have bwrap || { [ ! -x "$own" ] && apt_install bubblewrap >&2; }; then
		command -v bwrap
	elif [ -x "$own" ] || { have micromamba && micromamba create -qy -p "$tools/bubblewrap" -c conda-forge bubblewrap >&2; }; then
		echo "$own"
	fi
}

# Unpacks the oldest bubblewrap that apt offers, which on Debian 12 is 0.8. Without it, one test is skipped.
find_old_bwrap() {
	local dir=$tools/bubblewrap-old version
	if [ ! -x "$dir/usr/bin/bwrap" ] && have apt-get; then
		[ -n "$(apt-cache madison bubblewrap)" ] || apt_install bubblewrap >&2
		version=$(apt-cache madison bubblewrap | awk '{ print $3 }' | sort -V | sed -n 1p)
		mkdir -p "$dir"
		(cd "$dir" && apt-get download "bubblewrap=$version" && dpkg -x bubblewrap_*.deb .) >&2
	fi
	command -v "$dir/usr/bin/bwrap"
}

find_postgres() {
	local initdb
	for initdb in "$tools/postgres/bin/initdb" /usr/lib/postgresql/*/bin/initdb "$(command -v initdb || true)"; do
		if [ -x "$initdb" ]; then
			dirname "$initdb"
			return
		fi
	done
	return 1
}

# Without it, one test is skipped.
find_pgbouncer() {
	PATH=$PATH:/usr/sbin command -v pgbouncer
}

install_postgres() {
	if apt_install postgresql; then
		return
	elif have micromamba; then
		micromamba create -y -p "$tools/postgres" -c conda-forge postgresql
	else
		fail 'PostgreSQL. Run "sudo apt-get install postgresql" or "brew install postgresql", or install micromamba and it is fetched for you.'
	fi
}

# PostgreSQL refuses to run as root.
as_owner() {
	if [ "$(id -u)" = 0 ]; then
		(cd / && env -i PATH="$PATH" setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups "$@")
	else
		env -i PATH="$PATH" "$@"
	fi
}

stop_postgres() {
	as_owner "$postgres/pg_ctl" -D "$scratch/data" -m immediate stop >/dev/null 2>&1 || true
	rm -rf "$scratch"
}

start_postgres() {
	find_postgres >/dev/null || install_postgres >&2
	postgres=$(find_postgres)
	scratch=$(mktemp -d /tmp/longrein-pg.XXXXXX)
	trap stop_postgres EXIT
	if [ "$(id -u)" = 0 ]; then
		have setpriv || fail "setpriv, from util-linux, to run PostgreSQL as a user other than root."
		chown nobody "$scratch"
	fi
	# It listens only on a socket in its own private directory.
	as_owner "$postgres/initdb" -D "$scratch/data" -U longrein -A trust -E UTF8 --locale=C --no-sync >/dev/null
	as_owner "$postgres/pg_ctl" -D "$scratch/data" -l "$scratch/log" -w start \
		-o "-c listen_addresses= -c unix_socket_directories=$scratch -c max_connections=400 ${LONGREIN_TEST_POSTGRES_OPTIONS:-}" >/dev/null ||
		fail "a PostgreSQL that starts. Its log says: $(tail -n 5 "$scratch/log")"
	export LONGREIN_TEST_POSTGRES_BIN=$postgres
	export LONGREIN_TEST_POSTGRES="postgres:///postgres?host=$scratch&user=longrein"
}

have go || fail "Go 1.26 or later."
have git || fail "git."
install_npm_packages
export LONGREIN_TEST_CODEX=$tools/npm/node_modules/.bin/codex
export LONGREIN_TEST_CLAUDE=$tools/npm/node_modules/.bin/claude
export LONGREIN_TEST_NODE_MODULES=$tools/npm/node_modules
LONGREIN_TEST_NODE22=$(find_node22)
LONGREIN_TEST_AGENT_CLAUDE=$(find_agent claude-agent-acp "$claude_agent")
if [ -n "${LONGREIN_TEST_ALL_AGENTS:-}" ]; then
	LONGREIN_TEST_AGENT_GEMINI=$(find_agent gemini "$gemini_agent")
	LONGREIN_TEST_AGENT_OPENCODE=$(find_agent opencode "$opencode_agent" opencode-ai/postinstall.mjs)
fi
export LONGREIN_TEST_AGENT_CLAUDE LONGREIN_TEST_AGENT_GEMINI LONGREIN_TEST_AGENT_OPENCODE
# The newest git has hooks in its settings, and 2.30 is the last that longrein refuses.
LONGREIN_TEST_NEW_GIT=$(find_git git 'git>=2.56')
LONGREIN_TEST_OLD_GIT=$(find_git git-2.30 git=2.30)
LONGREIN_TEST_GIT_LFS=$(find_git_lfs)
export LONGREIN_TEST_NODE22 LONGREIN_TEST_NEW_GIT LONGREIN_TEST_OLD_GIT LONGREIN_TEST_GIT_LFS
# Without a browser, the dashboard's tests are skipped, and say so.
[ -n "${LONGREIN_TEST_CHROMIUM:-}" ] || find_chromium >/dev/null || apt_install chromium fonts-dejavu-core >&2 || true
export LONGREIN_TEST_CHROMIUM=${LONGREIN_TEST_CHROMIUM:-$(find_chromium || true)}
find_pgbouncer >/dev/null || apt_install pgbouncer >&2 || true
LONGREIN_TEST_PGBOUNCER=$(find_pgbouncer || true)
export LONGREIN_TEST_PGBOUNCER
if [ "$(uname)" = Linux ]; then
	LONGREIN_TEST_BWRAP=$(find_bwrap || true)
	LONGREIN_TEST_OLD_BWRAP=$(find_old_bwrap || true)
	export LONGREIN_TEST_BWRAP LONGREIN_TEST_OLD_BWRAP
fi
[ -n "${LONGREIN_TEST_POSTGRES:-}" ] || start_postgres
"$@"
