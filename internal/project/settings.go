package project

import (
	"fmt"
	"slices"
	"strings"

	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
)

const (
	maxCommandBytes = 8 << 10
	maxPatterns     = 200
	maxPatternBytes = 1 << 10
)

// Settings are what a project's tasks get unless they say otherwise.
type Settings struct {
	Setup string   `json:"setup,omitempty"`
	Check string   `json:"check,omitempty"`
	Copy  []string `json:"copy,omitempty"`
}

// Names lists the settings.
func Names() []string { return []string{"setup", "check", "copy"} }

// Empty reports whether none is set.
func (s *Settings) Empty() bool { return s.Setup == "" && s.Check == "" && len(s.Copy) == 0 }

func (s *Settings) set(name string, values []string) (err error) {
	switch name := strings.ToLower(strings.TrimSpace(name)); name {
	case "setup":
		s.Setup, err = oneCommand(name, values)
	case "check":
		s.Check, err = oneCommand(name, values)
	case "copy":
		s.Copy, err = TidyPatterns(name, values)
	default:
		err = fmt.Errorf("a project has no setting %.40q; use one of %s", name, strings.Join(Names(), ", "))
	}
	return err
}

func oneCommand(name string, values []string) (string, error) {
	command := strings.TrimSpace(strings.Join(values, ""))
	switch {
	case len(values) > 1:
		return "", refuse.Invalid(name, "takes one command; put it in quotes")
	case len(values) == 1 && command == "":
		return "", refuse.Invalid(name, `is blank; to remove it, run "longrein project unset %s"`, name)
	}
	return command, CheckCommand(name, command)
}

// CheckCommand refuses a set-up or check that no shell could be given. field names it in the error.
func CheckCommand(field, line string) error {
	if len(line) > maxCommandBytes {
		return refuse.Invalid(field, "is over %d KiB; put it in a script", maxCommandBytes>>10)
	}
	return task.CheckText(field, line)
}

// TidyPatterns trims the patterns of files to copy. Of two that are the same it keeps the later, which is the one that counts.
func TidyPatterns(field string, patterns []string) (tidy []string, err error) {
	for _, pattern := range patterns {
		pattern = strings.TrimSpace(pattern)
		if pattern == "" || len(pattern) > maxPatternBytes || strings.ContainsAny(pattern, "\r\n") {
			return nil, refuse.Invalid(field, "%.40q is not a pattern; give one line of at most %d bytes, as in .gitignore", pattern, maxPatternBytes)
		}
		if err := task.CheckText(field, pattern); err != nil {
			return nil, err
		}
		tidy = append(slices.DeleteFunc(tidy, func(earlier string) bool { return earlier == pattern }), pattern)
		if len(tidy) > maxPatterns {
			return nil, refuse.Invalid(field, "has over %d patterns; put them in .worktreeinclude", maxPatterns)
		}
	}
	return tidy, nil
}
