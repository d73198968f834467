package testkit

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

// WriteFile writes an executable file, and the directories above it.
func WriteFile(tb testing.TB, path, text string) {
	tb.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		tb.Fatal(err)
	}
	// A child that was forked meanwhile would keep the file open until its exec, and nobody could run the file until then.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	if err := os.WriteFile(path, []byte(text), 0o755); err != nil {
		tb.Fatal(err)
	}
}

// ReadFile returns the text of a file that must be there. It fails as [Must] does.
func ReadFile(path string) string { return string(Must(os.ReadFile(path))) }

// ReadIfThere returns a file's text, or "" if it cannot be read. It is for a file
// that need not exist, such as a crash report or an entry under /proc.
func ReadIfThere(path string) string {
	data, _ := os.ReadFile(path)
	return string(data)
}

// AwaitFile waits until a file has some text, and returns that.
func AwaitFile(tb testing.TB, path string) (text string) {
	tb.Helper()
	Until(tb, path+" is written", func() bool {
		text = ReadIfThere(path)
		return text != ""
	})
	return text
}

// Exists reports whether there is anything at path.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
