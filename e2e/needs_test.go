//go:build linux

package e2e

import (
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

func TestWhatNeedsYouIsListedOnceAndUntilItIsDealtWith(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newCodexUser(t, db)
		u.withTests()
		needed := func(want ...string) {
			t.Helper()
			var got []string
			for _, task := range testkit.Must(u.client.List(t.Context(), api.ListRequest{NeedsYou: true})).Tasks {
				got = append(got, task.ShortID)
			}
			u.equal("what needs you", got, want)
		}
		u.run("run", "--every", "1h", "--name", "nightly", "--", "test", "-e", "mended")
		for range 2 {
			u.exits(3, "routine", "run", "--wait", "nightly")
		}
		needed(u.show("nightly").ShortID)
		u.touch("mended")
		u.run("routine", "run", "--wait", "nightly")
		needed()

		race := u.codex("@patch fix.txt mended", "--best-of", "2")
		u.reaches(race, api.Completed)
		needed(race)
		entrants := testkit.Must(u.client.List(t.Context(), api.ListRequest{ParentID: race})).Tasks
		tried := testkit.Must(u.client.Merge(t.Context(), entrants[0].ID, api.MergeRequest{DryRun: true}))
		u.equal("what a merge would discard", tried.Others[0].TaskID, entrants[1].ID)
		u.equal("the dry run has merged", testkit.Exists(u.file("fix.txt")), false)
		for _, entrant := range entrants {
			u.run("discard", entrant.ID)
		}
		needed()

		fix := u.codex("@patch fix.txt mended", "--worktree")
		tests := u.sh("false", "--in", fix, "--title", "Módulo")
		u.reaches(tests, api.Failed)
		needed(tests, fix)
		u.equal("a search", u.run("list", "-q", "--search", "modulo"), tests)
	})
}
