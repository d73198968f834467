// Package recorded finds data that real services sent. Its licences keep it out
// of the repository.
package recorded

import (
	"os"
	"path/filepath"
	"testing"
)

// File returns a file under $LONGREIN_TEST_DATA. Without that variable it skips
// the test, even in CI: a clone has no such data. With it, a missing file is a failure.
func File(t testing.TB, path string) []byte {
	t.Helper()
	dir := os.Getenv("LONGREIN_TEST_DATA")
	if dir == "" {
		t.Skip("needs recorded data: set LONGREIN_TEST_DATA to its folder")
	}
	data, err := os.ReadFile(filepath.Join(dir, filepath.FromSlash(path)))
	if err != nil {
		t.Fatal(err)
	}
	return data
}
