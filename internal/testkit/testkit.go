// Package testkit holds what tests share: the outside programs that they need,
// scripted endpoints on loopback, and ways to wait for a condition.
package testkit

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"
)

// Patience bounds every wait. It is far longer than anything should take, so
// that only a fault reaches it.
const Patience = 90 * time.Second

var skipped sync.Map // what was missing, by variable

// Slow skips the test under -short, which is for tests that take well under a
// second and need no program but Go. why says what this one does.
func Slow(tb testing.TB, why string) {
	tb.Helper()
	if testing.Short() {
		tb.Skip("not with -short: it " + why)
	}
}

// Need returns the variable that says where a dependency is. Without it the test
// is skipped or, in CI, fails. Under -short it is always skipped.
func Need(tb testing.TB, variable, what string) string {
	tb.Helper()
	Slow(tb, "needs "+what)
	value := os.Getenv(variable)
	if value != "" {
		return value
	}
	if os.Getenv("CI") != "" {
		tb.Fatalf("this test needs %s, and %s is not set", what, variable)
	}
	skipped.Store(variable, what)
	tb.Skipf(`needs %s: set %s, or run "make test"`, what, variable)
	return ""
}

// Lacks ends a test that needs something which this machine does not have. The
// test is skipped or, in CI, fails.
func Lacks(tb testing.TB, what string) {
	tb.Helper()
	Slow(tb, "needs "+what)
	if os.Getenv("CI") != "" {
		tb.Fatal("this test needs " + what)
	}
	tb.Skip("needs " + what)
}

// Run runs a package's tests, and then says what they were skipped for.
//
// "go test ./..." shows nothing of a package that passes, so the notice also
// goes to the terminal, if there is one.
func Run(m *testing.M) int {
	code := m.Run()
	missing := map[string]bool{}
	skipped.Range(func(_, what any) bool {
		missing[what.(string)] = true
		return true
	})
	for _, what := range slices.Sorted(maps.Keys(missing)) {
		notice := fmt.Sprintf("%s: skipped the tests that need %s; \"make test\" runs them\n", filepath.Base(os.Args[0]), what)
		fmt.Print(notice)
		if tty, err := os.OpenFile("/dev/tty", os.O_WRONLY, 0); err == nil && !testing.Verbose() {
			_, _ = tty.WriteString(notice)
			_ = tty.Close()
		}
	}
	return code
}

// Until waits for a condition that nothing signals, such as a file's existence.
// The longer it has waited, the less often it looks: each look takes time from other tests.
func Until(tb testing.TB, what string, holds func() bool) {
	tb.Helper()
	began := time.Now()
	for !holds() {
		waited := time.Since(began)
		if waited > Patience {
			tb.Fatalf("gave up waiting until %s", what)
		}
		time.Sleep(min(5*time.Millisecond+waited/50, 50*time.Millisecond))
	}
}

// Receive waits for a value from a channel.
func Receive[T any](tb testing.TB, what string, from <-chan T) T {
	tb.Helper()
	select {
	case value := <-from:
		return value
	case <-time.After(Patience):
		tb.Fatalf("gave up waiting for %s", what)
		panic("unreachable")
	}
}

// Must returns value, or panics. It is for a step that is not what a test is
// about. The panic is the test's failure, with its stack.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
