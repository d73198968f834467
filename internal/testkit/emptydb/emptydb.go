// Package emptydb opens new databases for tests. Migrating one on SQLite takes longer than most tests
// do, so that is done once, and each test gets a copy of the file.
package emptydb

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/testkit"
)

// Template is the file that is copied.
type Template struct {
	// More, if set, adds tables to it.
	More func(testing.TB, store.DB)

	once    sync.Once
	content []byte
}

var plain Template

// Open is [Template.Open] with only the store's own tables.
func Open(tb testing.TB, url, path string) store.DB {
	tb.Helper()
	return plain.Open(tb, url, path)
}

// Open is [store.Open], which finds a copy of the template if it would have made a new file.
func (t *Template) Open(tb testing.TB, url, path string) store.DB {
	tb.Helper()
	if _, err := os.Stat(path); url == "" && errors.Is(err, fs.ErrNotExist) {
		t.once.Do(func() { t.content = t.build(tb) })
		if err := os.WriteFile(path, t.content, 0o600); err != nil {
			tb.Fatal(err)
		}
	}
	return testkit.Must(store.Open(tb.Context(), url, path))
}

func (t *Template) build(tb testing.TB) []byte {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "db")
	db := testkit.Must(store.Open(tb.Context(), "", path))
	if t.More != nil {
		t.More(tb, db)
	}
	if err := db.Close(); err != nil {
		tb.Fatal(err)
	}
	return testkit.Must(os.ReadFile(path))
}
