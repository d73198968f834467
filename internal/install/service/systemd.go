package service

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/longrein/longrein/internal/install/home"
)

// serviceRules hold for every service that runs a daemon.
const serviceRules = `# On SIGTERM the daemon ends its tasks' processes itself, and records that it did.
KillMode=mixed
# A task that runs out of memory must not take the daemon with it.
OOMPolicy=continue
# The daemon gives each attempt a cgroup below its own.
Delegate=yes
`

const unit = `# Written by "longrein daemon install". Make changes with "systemctl --user edit".
[Unit]
Description=longrein, background work for AI agents

[Service]
ExecStart=%s
Environment=%s
Environment=%s
Restart=on-failure
RestartSec=%d
TimeoutStopSec=%d
` + serviceRules + `
[Install]
WantedBy=default.target
`

func systemd(o Options) Service {
	name := o.name() + ".service"
	words := o.argv()
	for i, word := range words {
		words[i] = unitWord(strings.ReplaceAll(word, "$", "$$")) // Only commands expand variables.
	}
	return Service{
		File:    filepath.Join(o.ConfigDir, "systemd", "user", name),
		Content: fmt.Sprintf(unit, strings.Join(words, " "), unitWord(home.Env+"="+o.Home), unitWord("PATH="+o.Path), restartDelay, stopPatience),
		Enable:  [][]string{{"systemctl", "--user", "daemon-reload"}, {"systemctl", "--user", "enable", "--now", name}},
		Disable: [][]string{{"systemctl", "--user", "disable", name}},
		Note:    `systemd runs it only while you are logged in. To have it start at boot and outlast a logout, run "loginctl enable-linger".`,
	}
}

// unitWord quotes a word. systemd reads Go's escapes, and "%" as a specifier.
func unitWord(word string) string { return strconv.Quote(strings.ReplaceAll(word, "%", "%%")) }
