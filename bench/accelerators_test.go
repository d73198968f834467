//go:build linux

package bench

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/rig"
)

// accelerator is a part of the write path that is there only for speed, and the edit that turns it off.
type accelerator struct {
	name, databases string
	file, on, off   string
}

var accelerators = []accelerator{
	{"batches", "SQLite PostgreSQL", "taskdb/batch.go", "if !w.Alone {", "if false {"},
	{"group commit", "SQLite", "store/groupcommit.go", "len(group) < maxGroup", "false"},
	{"the statement cache", "SQLite", "store/sqlite.go", "sql.OpenDB(cachingConnector(dsn.String()))", `func() *sql.DB { db, _ := sql.Open("sqlite", dsn.String()); return db }()`},
	{"pipelining", "PostgreSQL", "store/pipeline.go", "c.tx != nil && ctx.Value(sendKey{}) != nil", "false"},
}

// buildWithout returns a program that lacks the accelerator.
func (a accelerator) buildWithout(b *testing.B) string {
	dir, path := b.TempDir(), testkit.Must(filepath.Abs("../internal/"+a.file))
	source := string(testkit.Must(os.ReadFile(path)))
	if !strings.Contains(source, a.on) {
		b.Fatalf("%s does not have %q", a.file, a.on)
	}
	edited, overlay, program := filepath.Join(dir, "edited.go"), filepath.Join(dir, "overlay.json"), filepath.Join(dir, "longrein")
	testkit.WriteFile(b, edited, strings.Replace(source, a.on, a.off, 1))
	testkit.WriteFile(b, overlay, string(testkit.Must(json.Marshal(map[string]any{"Replace": map[string]string{path: edited}}))))
	check(rig.Build(program, "v1.0.0-test", "-overlay", overlay))
	return program
}

// An accelerator is kept only if the program is at least a tenth faster with it.
func BenchmarkAccelerators(b *testing.B) {
	without := map[string]string{}
	for _, a := range accelerators {
		without[a.name] = a.buildWithout(b)
	}
	eachDatabase(b, func(b *testing.B, database func() string) {
		const tasks = round / 4
		url := database()
		whole := startDaemon(b, url, concurrency(workers))
		whole.complete(200)
		for _, a := range accelerators {
			if !strings.Contains(a.databases, databaseName(url)) {
				continue
			}
			lacking := startProgram(b, without[a.name], database(), concurrency(workers))
			lacking.complete(200)
			var with, others []float64
			for range 5 {
				with = append(with, rate(tasks, whole.complete))
				others = append(others, rate(tasks, lacking.complete))
			}
			b.Logf("rounds: with %.0f, without %.0f", with, others)
			compare(b, "Prompts a second, "+databaseName(url), "/s", median(with), "without "+a.name, median(others), target{least: 1.1})
		}
	})
}
