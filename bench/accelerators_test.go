//go:build linux

package bench

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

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
	{"writing by column", "PostgreSQL", "store/postgres.go", "\tbyColumn\n", "\trowByRow\n"},
	{"a second batch", "PostgreSQL", "taskdb/batch.go", "min(2, cap(b.running))", "1"},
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

// An accelerator is kept only if it makes one of the two loads at least a tenth faster.
func BenchmarkAccelerators(b *testing.B) {
	for _, a := range accelerators {
		b.Run(a.name, func(b *testing.B) {
			program := a.buildWithout(b)
			eachDatabase(b, func(b *testing.B, database func() string) {
				url := database()
				if !strings.Contains(a.databases, databaseName(url)) {
					return
				}
				sides := [2]*daemon{startDaemon(b, url, concurrency(workers)), startProgram(b, program, database(), concurrency(workers))}
				for name, load := range map[string]func(*daemon) float64{"Prompts": promptRate, "Single cancels": cancelRate} {
					rates := inTurns(5, func(side int) float64 { return load(sides[side]) })
					with, without := rates[0], rates[1]
					b.Logf("rounds: with %.0f, without %.0f", with, without)
					compare(b, name+" a second, "+databaseName(url), "/s", median(with), "without "+a.name, median(without), target{})
				}
			})
		})
	}
}

const shortRound = 500

// promptRate has rounds that are long enough for batches to fill.
func promptRate(d *daemon) float64 { return rate(round/2, d.complete) }

// cancelRate is of scheduled tasks, each cancelled by a request of its own.
func cancelRate(d *daemon) float64 {
	ids := make(chan string, shortRound)
	together(shortRound, func() { ids <- d.prompt("hello", new(time.Now().Add(time.Hour))) })
	return rate(shortRound, func(n int) { together(n, func() { d.stop(<-ids) }) })
}
