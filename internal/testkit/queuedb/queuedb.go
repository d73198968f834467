// Package queuedb is [emptydb] for tests that run an engine. The others need not link River.
package queuedb

import (
	"log/slog"
	"testing"

	"github.com/longrein/longrein/internal/engine/queue"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/emptydb"
)

var template = emptydb.Template{More: func(tb testing.TB, db store.DB) {
	tb.Helper()
	testkit.Must(queue.Open(tb.Context(), queue.Options{DB: db, Log: slog.New(slog.DiscardHandler)}))
}}

// Open is [emptydb.Open] with the queue's tables too.
func Open(tb testing.TB, url, path string) store.DB {
	tb.Helper()
	return template.Open(tb, url, path)
}
