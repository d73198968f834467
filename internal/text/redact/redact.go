// Package redact keeps secrets out of text that another program wrote.
package redact

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
)

const (
	mask = "[redacted]"
	// minSecret keeps a value such as "1" or "true" from being masked everywhere.
	minSecret = 6
)

// Values masks each secret wherever it appears in text.
func Values(text string, secrets ...string) string {
	// The longest goes first, in case it holds another.
	for _, secret := range slices.SortedFunc(slices.Values(secrets), func(a, b string) int { return len(b) - len(a) }) {
		if len(secret) >= minSecret {
			text = strings.ReplaceAll(text, secret, mask)
		}
	}
	return text
}

// Env masks the values of the variables whose names say that they are secret.
func Env(text string, env map[string]string) string {
	var secrets []string
	for name, value := range env {
		if slices.ContainsFunc([]string{"KEY", "TOKEN", "SECRET", "PASSWORD", "CREDENTIAL"}, func(word string) bool {
			return strings.Contains(strings.ToUpper(name), word)
		}) {
			secrets = append(secrets, value)
		}
	}
	return Values(text, secrets...)
}

// Path returns an error about a file without the file's path.
func Path(err error) error {
	if fault, ok := errors.AsType[*fs.PathError](err); ok {
		return fault.Err
	}
	return err
}
