//go:build !race

// Under the race detector, compiling the PDF engine once more would take most of a minute.

package extract

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

func TestADamagedCacheIsDiscarded(t *testing.T) {
	testkit.Slow(t, "compiles the PDF engine")
	source := Source{Data: testkit.TextPDF("One"), CacheDir: t.TempDir()}
	read(t, source)
	if err := os.CopyFS(source.CacheDir, os.DirFS(cacheDir)); err != nil {
		t.Fatal(err)
	}
	entries := testkit.Must(fs.Glob(os.DirFS(source.CacheDir), "*/*"))
	if len(entries) == 0 {
		t.Fatal("nothing was cached")
	}
	for _, entry := range entries {
		if err := os.Truncate(filepath.Join(source.CacheDir, entry), 100); err != nil {
			t.Fatal(err)
		}
	}
	other := filepath.Join(source.CacheDir, "other")
	testkit.WriteFile(t, other, "kept")
	if doc, err := Read(t.Context(), source); err != nil || doc.Text != "One" {
		t.Errorf("got %q, %v", doc.Text, err)
	}
	info, err := os.Stat(filepath.Join(source.CacheDir, entries[0]))
	if damaged := err == nil && info.Size() == 100; damaged || !testkit.Exists(other) {
		t.Error("the damaged entry, and only that, should be gone")
	}
}
