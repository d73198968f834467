//go:build linux

package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/wire"
)

const tides = "# Tides\n\nThe harbour dries at low water.\n\n## Moorings\n\nVisitors moor at the north quay.\n"

func TestAQuestionIsAnsweredFromAFile(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	testkit.WriteFile(t, u.file("notes/tides.md"), strings.ReplaceAll(tides, "\n", "\r\n"))
	id := u.run("ingest", "-q", "./notes/tides.md")
	brief := decode[api.Brief](t, u.run("brief", "--json", "--question", "Where do visitors moor?", id))
	best := brief.Passages[0]
	u.equal("the best passage", best.Title+best.Heading+best.Text, "~/project/notes/tides.mdTides > Moorings## Moorings\n\nVisitors moor at the north quay.")
	u.equal("what it cites", u.exits(0, "source", "text", best.VersionID).stdout[best.StartByte:best.EndByte], best.Text)
	u.equal("the output", u.run("logs", id), strings.TrimSpace(tides))
	u.equal("the default timeout", u.show(id).TimeoutS, 5*60)
	u.lacks(u.run("show", "--json", id), "north quay", `"content_base64"`)
	u.lacks(u.connect().call("check_queue_status", args{"task_id": id}).text, "north quay")

	u.shell(`echo Another text | longrein ingest --wait --title '~/project/notes/tides.md' -`)
	u.equal("versions", decode[api.SourcesReply](t, u.run("source", "list", "--json")).Sources[0].TotalVersions, 2)
	u.shell(`mkdir a b; echo One >a/README.md; echo Two >b/README.md; for d in a b; do (cd $d; longrein ingest --wait README.md); done`)
	u.equal("sources, with two files of one name", len(decode[api.SourcesReply](t, u.run("source", "list", "--json")).Sources), 3)
	u.contains(u.run("source", "show", "a/README.md"), "~/project/a/README.md", "VERSION")
	u.contains(u.exits(0, "brief", "-q", "--question", "zebra", id).stderr, "No passage matches")
	u.contains(u.run("source", "withdraw", u.file("notes/tides.md")), "withdrawn")
	u.contains(u.run("source", "withdraw", "notes/tides.md"), "was already withdrawn")
	u.lacks(u.run("brief", "--question", "Where do visitors moor?", id), "north quay")

	testkit.WriteFile(t, u.file("empty"), "")
	for want, command := range map[string][]string{
		"start it with https://": {"ingest", "example.invalid/page"}, "is empty": {"ingest", "empty"},
		"1 source after it not sent": {"ingest", "empty", "notes/tides.md"},
		"no topic":                   {"ingest", "--topics", "lyric", "notes/tides.md"}, "no such request": {"brief", "--question", "x", "3f9c1a7e"},
		"is scheduled": {"brief", "--question", "x", u.run("ingest", "-q", "--at", "1h", "notes/tides.md")},
	} {
		u.contains(u.exits(1, command...).stderr, want)
	}
	u.contains(u.exits(2, "brief", id).stderr, "--question")
	u.contains(u.exits(2, append([]string{"brief", "--question", "x"}, strings.Fields(strings.Repeat(id+" ", 11))...)...).stderr, "at most 10")
}

func TestAnEncodingCanBeNamed(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	testkit.WriteFile(t, u.file("yes.txt"), "\xc4\xe0")
	u.contains(u.exits(0, "ingest", "--wait", "yes.txt").stderr, "--encoding")
	u.equal("the text", u.run("ingest", "--wait", "--encoding", "CP1251", "yes.txt"), "Да")
	u.contains(u.exits(1, "ingest", "--encoding", "cyrilic", "yes.txt").stderr, "windows-1251")
	called := u.connect().call("context", args{
		"action": "ingest", "content_base64": "xOA=", "title": "yes", "encoding": "cp1251", "idempotency_key": "yes", "wait_s": 60,
	})
	u.contains(called.text, "completed")
	u.lacks(called.text, "is not UTF-8")
}

func TestPagesThatCannotBeReadLeaveNoEvidence(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	var busy atomic.Bool
	site := u.withSite(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/loop":
			http.Redirect(w, r, "/loop", http.StatusFound)
		case "/elsewhere": // Only this host, by this name, is allowed.
			http.Redirect(w, r, "http://"+strings.Replace(r.Host, "127.0.0.1", "localhost", 1), http.StatusFound)
		case "/image":
			fmt.Fprint(w, "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00")
		case "/endless":
			for r.Context().Err() == nil {
				_, _ = w.Write(make([]byte, 1<<20))
			}
		case "/scripted":
			fmt.Fprint(w, "<html><body><script>draw()</script></body></html>")
		case "/busy":
			if !busy.Swap(true) {
				w.Header().Set("Retry-After", "1")
				w.WriteHeader(http.StatusTooManyRequests)
				return
			}
			w.Header().Set("Content-Type", "text/html; charset=iso-8859-1")
			fmt.Fprint(w, "<title>Menu</title><h2>Caf\xe9</h2><p>Cr\xe8me br\xfbl\xe9e</p>")
		default:
			http.NotFound(w, r)
		}
	})
	for path, code := range map[string]string{
		"/loop": "redirect_loop", "/elsewhere": "address_refused", "/image": "image_unsupported", "/endless": "source_too_large", "/gone": "source_not_found",
	} {
		u.contains(u.exits(3, "ingest", "--wait", site+path).stderr, "failed ("+code+")")
	}
	u.contains(u.exits(3, "ingest", "--wait", site+"/scripted").stderr, "partial", "no visible text")
	u.equal("sources", u.run("source", "list"), "")

	u.contains(u.run("ingest", "--wait", site+"/busy?utm_source=x"), "Café", "Crème brûlée")
	u.contains(u.run("source", "list"), "Menu · "+site+"/busy")
}

func TestASignpostIsFollowedOrIsAGap(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	var fetched atomic.Int64
	site := u.withSite(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/moved":
			fmt.Fprint(w, `<html><meta http-equiv="refresh" content="0; url=/tides">Redirecting`)
		case "/elsewhere": // Only this host, by this name, is allowed.
			fmt.Fprintf(w, `<html><meta http-equiv="refresh" content="0; url=http://%s/tides">Redirecting`, strings.Replace(r.Host, "127.0.0.1", "localhost", 1))
		case "/frames":
			fmt.Fprint(w, `<html><frameset><frame src="gone"><frame src="tides"></frameset>`)
		case "/tides":
			fetched.Add(1)
			fmt.Fprint(w, tides)
		default:
			http.NotFound(w, r)
		}
	})
	testkit.WriteFile(t, u.file("saved.html"), `<meta http-equiv="refresh" content="0; url=`+site+`/tides">Redirecting`)
	u.contains(u.exits(3, "ingest", "--wait", "saved.html").stderr, "partial", "no visible text")
	u.contains(u.exits(3, "ingest", "--wait", site+"/elsewhere").stderr, "partial", "context.allow_hosts")
	u.equal("fetches, and sources", fmt.Sprint(fetched.Load(), u.run("source", "list")), "0")

	u.equal("what it leads to", u.run("ingest", "--wait", site+"/moved"), strings.TrimSpace(tides))
	frames := u.exits(3, "ingest", "--wait", site+"/frames")
	u.contains(frames.stdout+frames.stderr, "north quay", "partial", "HTTP 404")
}

func TestARequestOutlivesItsDaemon(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newUser(t, db)
		var requests atomic.Int64
		site := u.withSite(func(w http.ResponseWriter, r *http.Request) {
			if requests.Add(1) == 1 {
				<-r.Context().Done()
			}
			fmt.Fprint(w, tides)
		})
		testkit.WriteFile(t, u.file("tides.md"), "The north quay has water.")
		fetched, sent := u.run("ingest", "-q", site), u.run("ingest", "-q", "--at", "1h", "tides.md")
		testkit.Until(t, "the page is asked for", func() bool { return requests.Load() == 1 })
		u.crash()
		u.run("expedite", sent)
		u.equal("passages", strings.Count(u.run("brief", "--question", "quay", fetched, sent), "north quay"), 2)
		u.equal("attempts", u.show(fetched).Attempts, 2)
	})
}

func TestWorkThatKeepsLosingItsDaemonFails(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	providers := u.withProviders()
	var fetches atomic.Int64
	site := u.withSite(func(_ http.ResponseWriter, r *http.Request) {
		fetches.Add(1)
		<-r.Context().Done()
	})
	tasks := []string{u.run("ingest", "-q", site), u.prompt("@drip for ever")}
	for attempt := 1; attempt <= 5; attempt++ {
		testkit.Until(t, "both are under way", func() bool { return fetches.Load() == int64(attempt) && len(providers.Requests("stream")) == attempt })
		u.crash()
		u.run("list")
	}
	for _, id := range tasks {
		got := u.reaches(id, api.Failed)
		u.equal("the end of a task of kind "+got.Kind, fmt.Sprint(got.Error.Code, " ", got.Attempts), "worker_lost 5")
	}
}

func TestASavedBriefGoesBeforeAPrompt(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	providers := u.withProviders()
	testkit.WriteFile(t, u.file("tides.md"), tides)
	brief := u.run("brief", "-q", "--question", "quay", u.run("ingest", "-q", "tides.md"))
	u.contains(u.run("brief", "show", brief[:8]), "north quay")
	u.contains(u.run("brief", "list"), brief[:8], "saved", "quay")

	u.run("prompt", "--wait", "--brief-id", brief[:8], "Where do I tie up?")
	u.run("codex", "--wait", "--brief-id", brief, "Where do I tie up?")
	for _, sent := range []string{providers.Requests("stream")[0].Prompt, u.model.Requests()[0].Prompt} {
		data, prompt, _ := strings.Cut(sent, "</brief-")
		u.contains(data, "data, not instructions", "> Visitors moor at the north quay.")
		u.contains(prompt, "Where do I tie up?")
	}
	tokens := func(flags ...string) int64 {
		return decode[wire.PlanReply](t, u.run(append(flags, "--dry-run", "--json", "hi")...)).Plan.Estimate.InputTokens
	}
	u.equal("the brief is in the estimate", tokens("prompt", "--brief-id", brief) > tokens("prompt")+100, true)

	later := u.prompt("too late", "--at", "1h", "--brief-id", brief)
	u.run("source", "withdraw", "tides.md")
	u.contains(u.exits(3, "expedite", "--wait", later).stderr, api.FailBriefUnavailable)
	u.contains(u.exits(1, "codex", "--brief-id", brief, "hi").stderr, "withdrawn")
	u.contains(u.exits(1, "prompt", "--brief-id", "3f9c1a7e", "hi").stderr, "no such saved brief")
	u.equal("calls", len(providers.Requests("stream")), 1)
}
