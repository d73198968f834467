//go:build linux

package e2e

import (
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

// Each page is in view when its source is withdrawn, and is never loaded again.
func TestAnOpenPageDropsAWithdrawnText(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	b := u.browse(u.dashboard())
	for _, page := range []string{"task", "question", "brief", "version"} {
		testkit.WriteFile(t, u.file(page+".md"), "# Tides\n\nThe spring tide comes on Friday, says the "+page+".\n")
		id := u.run("ingest", "-q", page+".md")
		u.run("brief", "--save", "--question", "spring tide", id)
		switch page {
		case "task":
			b.open("/tasks/" + id)
		case "question":
			b.open("/context/brief?question=spring+tide&request=" + id)
		default:
			u.run("prune", "--older-than", "0") // With no task left, a withdrawal is no event.
			b.open("/context")
			b.click("#briefs a")
		}
		if page == "version" {
			b.click("#evidence a")
			b.sees("#cited", "Friday")
		}
		b.sees("main", "Friday, says the "+page)
		b.eval("window.sameDocument = true")
		u.run("source", "withdraw", testkit.Must(u.client.Sources(t.Context(), api.PageRequest{})).Sources[0].ID)
		b.await("[document.body.textContent.includes('Friday'), window.sameDocument]", "false,true")
		if page == "task" {
			b.sees("#output", "has been withdrawn")
			b.misses("#output a")
		}
	}
}
