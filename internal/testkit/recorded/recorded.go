// Package recorded finds data that real services sent. Its licences keep it out
// of the repository.
package recorded

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

// File returns a file under $LONGREIN_TEST_DATA. Without that variable it skips
// the test, even in CI: a clone has no such data. With it, a missing file is a failure.
func File(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(folder(t), filepath.FromSlash(path)))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// Glob lists the paths that match a pattern, for [File]. It skips and fails as that does.
func Glob(t testing.TB, pattern string) []string {
	t.Helper()
	paths, err := fs.Glob(os.DirFS(folder(t)), pattern)
	if err != nil || len(paths) == 0 {
		t.Fatalf("no recorded data matches %s: %v", pattern, err)
	}
	return paths
}

func folder(t testing.TB) string {
	t.Helper()
	dir := os.Getenv("LONGREIN_TEST_DATA")
	if dir == "" {
		t.Skip("needs recorded data: set LONGREIN_TEST_DATA to its folder")
	}
	return dir
}
