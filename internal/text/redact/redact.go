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

// rule says what stands in place of a secret.
type rule struct{ secret, masked string }

// Values masks each secret wherever it appears in text.
func Values(text string, secrets ...string) string { return apply(text, valueRules(secrets)) }

// Env masks the values of the variables whose names say that they are secret, and the password in any that is a URL.
func Env(text string, env map[string]string) string { return apply(text, envRules(env)) }

func apply(text string, rules []rule) string {
	for _, r := range rules {
		text = strings.ReplaceAll(text, r.secret, r.masked)
	}
	return text
}

func valueRules(secrets []string) (rules []rule) {
	// The longest goes first, in case it holds another.
	for _, secret := range slices.SortedFunc(slices.Values(secrets), func(a, b string) int { return len(b) - len(a) }) {
		if len(secret) >= minSecret {
			rules = append(rules, rule{secret, mask})
		}
	}
	return rules
}

func envRules(env map[string]string) []rule {
	var secrets []string
	var passwords []rule
	for name, value := range env {
		if isSecretName(name) {
			secrets = append(secrets, value)
		}
		if password := urlPassword(value); password != "" {
			// It is masked only within a URL, since it may be a word such as "postgres".
			passwords = append(passwords, rule{":" + password + "@", ":" + mask + "@"})
		}
	}
	return append(valueRules(secrets), passwords...)
}

func isSecretName(name string) bool {
	name = strings.ToUpper(name)
	holds := func(word string) bool { return strings.Contains(name, word) }
	endsIn := func(word string) bool { return strings.HasSuffix(name, word) }
	if slices.ContainsFunc([]string{"_FILE", "_PATH", "_DIR"}, endsIn) || holds("MAX_") && endsIn("_TOKENS") {
		return false // It says where a secret is kept, or limits a model.
	}
	return slices.ContainsFunc([]string{"KEY", "TOKEN", "SECRET", "PASSWORD", "PASSWD", "PASSPHRASE", "CREDENTIAL"}, holds) ||
		slices.ContainsFunc([]string{"_PASS", "_PWD", "_PAT"}, endsIn)
}

// urlPassword returns the password in a URL as it is written there, or "". Many that programs accept do not parse.
func urlPassword(value string) string {
	_, rest, _ := strings.Cut(value, "://")
	authority, _, _ := strings.Cut(rest, "/")
	user := authority[:max(0, strings.LastIndex(authority, "@"))]
	_, password, _ := strings.Cut(user, ":")
	return password
}

// Path returns an error about a file without the file's path.
func Path(err error) error {
	if fault, ok := errors.AsType[*fs.PathError](err); ok {
		return fault.Err
	}
	return err
}
