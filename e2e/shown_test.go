//go:build linux

package e2e

import (
	"strings"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

func TestAModelGetsTheWarningBeforeAProgressBar(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	frames := strings.Repeat("\r\x1b[32m 45%\x1b(B\x1b[m |#####     |", 30_000)
	testkit.WriteFile(t, u.file("bar"), "WARNING: 3 rows were skipped\r\n"+frames+"\r100%\x1b[K\nfinished\n")
	id := u.sh("cat bar", "--title", "bar")
	u.run("wait", id)
	h := u.connect()
	for _, arguments := range []args{{"task_id": id}, {"task_id": id, "offset": 0}, {"task_id": id, "full": true}} {
		got := h.call("check_queue_status", arguments)
		u.equal("the output and the note", strings.TrimSpace(got.Output)+got.Note, "WARNING: 3 rows were skipped\n100%\nfinished")
	}
}

func TestAModelPagesThroughBytesThatAreNoText(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	id := u.sh(`for i in $(seq 2000); do printf '\033[1m%s\033[m \377 é\r\n' $i; done`)
	u.run("wait", id)
	h := u.connect()
	var paged strings.Builder
	for page := (reply{}); paged.Len() == 0 || page.NextOffset > 0; paged.WriteString(page.Output) {
		page = h.call("check_queue_status", args{"task_id": id, "offset": page.NextOffset})
	}
	var want strings.Builder
	for i := range 2000 {
		want.WriteString(encode(i+1) + " \ufffd é\n")
	}
	u.equal("the pages are all of it", paged.String() == want.String(), true)
}

func TestDashboardRedrawsBarsInPlace(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	id := u.sh(`printf 'WARNING\na 🌑 waiting\nb 🌑 waiting\n'; ` + awaitFile("go") +
		`; printf '\033[2A\033[2Ka 🌓\n\033[2K\033]8;;http://a.test\007b\033]8;;\007 🌓\033(B\033[m\n'; ` + awaitFile("end") +
		`; printf '\033[Ab 🌕\r\n'; seq 150`)
	const shown = "document.getElementById('output-text').textContent"
	b := u.browse(u.dashboard())
	b.open("/tasks/" + id)
	b.await(shown, "WARNING\na 🌑 waiting\nb 🌑 waiting\n")
	u.touch("go")
	b.await(shown, "WARNING\na 🌓\nb 🌓\n")
	u.touch("end")
	want := "WARNING\na 🌓\nb 🌕\n"
	for i := range 150 {
		want += encode(i+1) + "\n"
	}
	b.await(shown, want)
	b.sees("#heading", "completed")
	b.open("/tasks/" + id)
	b.await(shown, want)
	b.misses("#output-cut")
}

func TestWarningsShowWhereATasksEndDoes(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	id := u.sh("sleep 300 &")
	u.run("wait", id)
	warnings := u.connect().call("check_queue_status", args{"task_id": id}).Warnings
	if len(warnings) != 1 {
		t.Fatalf("a model is given the warnings %q", warnings)
	}
	b := u.browse(u.dashboard())
	b.sees("#task-"+id, "1 warning", warnings[0])
	b.inspect("warned")
	b.click("#task-" + id + " a")
	b.sees("#warnings", warnings[0])
}
