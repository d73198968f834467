package config

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"net/netip"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/when"
	"github.com/longrein/longrein/internal/wire"
)

// The settings.
var (
	DatabaseURL = define(Info{
		Name: "database_url", Secret: true, Restart: true,
		Help: "A PostgreSQL URL. Without one, tasks are kept in SQLite in the home.",
	}, text)
	Retention = define(Info{
		Name: "retention", Default: "30d",
		Help: `How long ended tasks are kept, such as 7d, or "forever".`,
	}, retention)
	MaxStorage = define(Info{
		Name: "workspace.max_storage", Default: "20GiB",
		Help: "How much a workspace may hold in the database before its keys are refused new work, such as 500MiB or 2TiB.",
	}, byteSize)
	LogLevel = define(Info{
		Name: "log.level", Default: "info", Restart: true,
		Help: "The least severe messages in the log: debug, info, warn or error.",
	}, oneOf("debug", "info", "warn", "error"))
	LogFormat = define(Info{
		Name: "log.format", Default: "text", Restart: true,
		Help: "The form of the log's lines: text (key=value) or json.",
	}, oneOf("text", "json"))

	CommandConcurrency = concurrency(api.KindCommand, 4)

	CodexConcurrency = concurrency(api.KindCodex, 4)
	CodexBin         = define(Info{
		Name: "codex.bin", Default: "codex",
		Help: "The Codex program: a path, or a name on the caller's PATH.",
	}, program)
	CodexSandbox = define(Info{
		Name: "codex.sandbox", Default: api.SandboxWorkspaceWrite,
		Help: "The default sandbox, and the most that a task may ask for: read-only, workspace-write or danger-full-access.",
	}, oneOf(wire.Sandboxes()...))
	CodexRoots = define(Info{
		Name: "codex.roots",
		Help: "The directories under which a key may start Codex or another agent. If set, every path that a model names must lie under one too.",
	}, directories)

	AgentConcurrency = concurrency(api.KindAgent, 4)
	AgentSandbox     = define(Info{
		Name: "agent.sandbox",
		Help: "As codex.sandbox, for the other agents. Unless it is set, codex.sandbox holds for them too.",
	}, unsetOr(oneOf(wire.Sandboxes()...)))
	AnswerTimeout = define(Info{
		Name: "agent.answer_timeout", Default: "8h",
		Help: "How long Codex or another agent waits for an answer, before its question is declined or its request denied.",
	}, positiveDuration)
)

// Sandbox returns the most that a kind of agent task may be allowed, and the setting that would raise it.
func Sandbox(c *Config, kind string) (ceiling, setting string, err error) {
	setting = CodexSandbox.Name
	if kind != api.KindCodex {
		setting = AgentSandbox.Name
		ceiling, err = AgentSandbox.Get(c)
	}
	if ceiling == "" && err == nil {
		ceiling, err = CodexSandbox.Get(c)
	}
	return ceiling, setting, err
}

const maxConcurrency = 10_000 // River's limit for one queue

func concurrency(kind string, byDefault int) Key[int] {
	return define(Info{
		Name: kind + ".concurrency", Default: strconv.Itoa(byDefault),
		Help: "How many " + kind + " tasks run at once.",
	}, func(value string) (int, error) {
		n, err := strconv.Atoi(value)
		if err != nil || n < 1 || n > maxConcurrency {
			return 0, fmt.Errorf("%.40q is not a whole number from 1 to %d", value, maxConcurrency)
		}
		return n, nil
	})
}

func text(value string) (string, error) { return value, nil }

func oneOf(choices ...string) func(string) (string, error) {
	return func(value string) (string, error) {
		if choice := strings.ReplaceAll(strings.ToLower(value), "_", "-"); slices.Contains(choices, choice) {
			return choice, nil
		}
		return "", fmt.Errorf("%.40q is not one of %s", value, strings.Join(choices, ", "))
	}
}

// unsetOr lets a setting that has no default be left out.
func unsetOr(parse func(string) (string, error)) func(string) (string, error) {
	return func(value string) (string, error) {
		if value == "" {
			return "", nil
		}
		return parse(value)
	}
}

func retention(value string) (time.Duration, error) {
	if slices.Contains([]string{"forever", "off"}, strings.ToLower(value)) {
		return task.Horizon, nil
	}
	age, err := when.Duration(value)
	if err != nil {
		return 0, fmt.Errorf(`%w, or "forever"`, err)
	}
	return min(age, task.Horizon), nil
}

func positiveDuration(value string) (time.Duration, error) {
	length, err := when.Duration(value)
	if err == nil && length <= 0 {
		err = fmt.Errorf("%.40q is no time at all; give one such as 30m or 8h", value)
	}
	return min(length, task.Horizon), err
}

func byteSize(value string) (int64, error) {
	size, err := humanize.ParseBytes(value)
	if err != nil || size < 1<<20 || size > math.MaxInt64/2 {
		return 0, fmt.Errorf("%.40q is not a size of at least 1MiB, such as 500MiB or 20GiB", value)
	}
	return int64(size), nil
}

func program(value string) (string, error) {
	if filepath.Base(value) == value {
		return value, nil
	}
	return absolute(value)
}

func absolute(path string) (string, error) {
	if !filepath.IsAbs(path) && !strings.HasPrefix(path, "~") {
		return "", fmt.Errorf("%q is a relative path; give an absolute one", path)
	}
	return home.Expand(path)
}

func directories(value string) ([]string, error) {
	paths, err := list(value, ","+string(filepath.ListSeparator))
	for i := 0; i < len(paths) && err == nil; i++ {
		paths[i], err = absolute(paths[i])
	}
	return paths, err
}

// list reads an array, or items apart by any of the separators.
func list(value, separators string) ([]string, error) {
	var items []string
	bracketed, _, _ := strings.Cut(strings.TrimPrefix(value, "["), "]")
	if _, notIPv6 := netip.ParseAddr(bracketed); strings.HasPrefix(value, "[") && notIPv6 != nil {
		if json.Unmarshal([]byte(value), &items) != nil {
			return nil, errors.New(`it is not a list of strings, such as ["a", "b"]`)
		}
		return items, nil
	}
	for item := range strings.FieldsFuncSeq(value, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		item = strings.TrimSpace(item)
		if item != "" {
			items = append(items, item)
		}
	}
	return items, nil
}
