package task

import (
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
)

// Limits that hold for every kind.
const (
	MaxPromptBytes = 1 << 20
	MaxLiveTasks   = 1_000_000 // in one workspace
	ShortIDLength  = 8

	// Horizon bounds times and timeouts, well inside what the databases and
	// time.Duration can hold.
	Horizon = 100 * 365 * 24 * time.Hour

	// clockSlack lets through a deadline of "now" from a clock slightly behind ours.
	clockSlack = 5 * time.Second
)

// Seconds converts a length of time as requests and tasks carry it.
func Seconds(s float64) time.Duration { return time.Duration(s * float64(time.Second)) }

// Instant returns t as it is stored: in UTC, to the microsecond.
func Instant(t *time.Time) *time.Time {
	if t == nil {
		return nil
	}
	return new(t.UTC().Truncate(time.Microsecond))
}

// WithinHorizon is [Instant] for a time that cannot be refused, such as one that a
// provider asks us to wait for.
func WithinHorizon(t *time.Time, now time.Time) *time.Time {
	if limit := now.Add(Horizon); t != nil && t.After(limit) {
		t = &limit
	}
	return Instant(t)
}

// CheckTimes refuses times that a task cannot keep. A run_at in the past is
// fine: it only means "not before".
func CheckTimes(runAt, deadline *time.Time, now time.Time) error {
	switch limit := now.Add(Horizon); {
	case runAt != nil && runAt.After(limit):
		return refuse.Invalid("run_at", "is more than 100 years away; check the year")
	case deadline != nil && deadline.After(limit):
		return refuse.Invalid("deadline", "is more than 100 years away; check the year")
	case deadline != nil && deadline.Before(now.Add(-clockSlack)):
		return refuse.Invalid("deadline", "%s has passed; give a later one", deadline.UTC().Format(time.RFC3339))
	}
	return checkOrder(runAt, deadline)
}

func checkOrder(runAt, deadline *time.Time) error {
	if runAt != nil && deadline != nil && runAt.After(*deadline) {
		return refuse.Invalid("run_at", "%s is after the deadline, %s; move one of them",
			runAt.UTC().Format(time.RFC3339), deadline.UTC().Format(time.RFC3339))
	}
	return nil
}

// CheckPrompt refuses a prompt that is blank or over the limit.
func CheckPrompt(path, prompt string) error {
	if len(prompt) > MaxPromptBytes {
		return refuse.With(api.CodeTooLarge, "%s: is %d bytes, and the limit is 1 MiB. Shorten it.", path, len(prompt))
	}
	if strings.TrimSpace(prompt) == "" {
		return refuse.Invalid(path, "is empty; say what to do")
	}
	return nil
}

// CheckText refuses text that neither PostgreSQL nor the operating system takes.
func CheckText(path, text string) error {
	if !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
		return refuse.Invalid(path, "holds a NUL byte or is not UTF-8; remove those bytes")
	}
	return nil
}

// Line turns any text into one printable line of at most limit characters, for
// a title or an activity.
func Line(text string, limit int) string {
	var line []rune
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }) {
		if len(line) > 0 {
			line = append(line, ' ')
		}
		for _, r := range word {
			line = append(line, r)
			if len(line) > limit {
				return string(line[:limit-1]) + "…"
			}
		}
	}
	return string(line)
}
