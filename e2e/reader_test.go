//go:build linux

package e2e

import (
	"bufio"
	"fmt"
	"maps"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/rig"
)

// reader is a user who types in the examples of a page.
type reader struct {
	*user

	fill    map[string]string // what the reader writes in place of a placeholder
	secrets map[string]string // what "config set KEY -" is given, by key
	befores map[string]func()
	afters  map[string]func(stdout string)
}

// before and after each act once, at the next command that holds text.
func (r *reader) before(text string, act func())             { r.befores[text] = act }
func (r *reader) after(text string, act func(stdout string)) { r.afters[text] = act }

func newReader(t *testing.T) *reader {
	return &reader{
		user: newUser(t, ""), fill: map[string]string{}, secrets: map[string]string{},
		befores: map[string]func(){}, afters: map[string]func(string){},
	}
}

// due takes out of acts those that a command calls for.
func due[T any](acts map[string]T, command string) (found []T) {
	for _, text := range slices.Sorted(maps.Keys(acts)) {
		if strings.Contains(command, text) {
			found = append(found, acts[text])
			delete(acts, text)
		}
	}
	return found
}

func (r *reader) follow(blocks []fenced) {
	for _, block := range blocks {
		switch block.language {
		case "sh":
			for line := range strings.Lines(strings.ReplaceAll(block.text, "\\\n", "")) {
				r.enter(line)
			}
		case "console":
			if !strings.HasPrefix(block.text, "$ ") {
				r.Fatalf("a console block starts with no command:\n%s", block.text)
			}
			for _, exchange := range strings.Split("\n"+block.text, "\n$ ")[1:] {
				command, shown, _ := strings.Cut(exchange, "\n")
				if got := r.enter(command); shown != "" && !resembles(got, shown) {
					r.Errorf("%s printed:\n%s\nThe page shows:\n%s", command, got, shown)
				}
			}
		case "toml":
			r.loadModels(block.text)
		case "csv":
			r.backtest(block.text)
		case "text": // a diagram or a formula
		default:
			r.Fatalf("nothing runs a block of %q:\n%s", block.language, block.text)
		}
	}
	for _, text := range slices.AppendSeq(slices.Collect(maps.Keys(r.befores)), maps.Keys(r.afters)) {
		r.Errorf("no example has %q any more", text)
	}
	r.awaitTasks()
}

// enter runs a line that must succeed, and returns its standard output.
func (r *reader) enter(line string) (stdout string) {
	command := strings.TrimSpace(regexp.MustCompile(`(^|\s)#.*`).ReplaceAllString(line, ""))
	if _, listed := notRun[command]; listed || command == "" {
		return ""
	}
	for _, act := range due(r.befores, command) {
		act()
	}
	afters := due(r.afters, command)
	for placeholder, value := range r.fill {
		command = strings.ReplaceAll(command, placeholder, value)
	}
	for _, host := range matches(`://([^/:\s]+)`, command) {
		if host != "127.0.0.1" && host != "localhost" {
			r.Fatalf("%s: give it an address on loopback in place of %s", command, host)
		}
	}

	switch program, rest, _ := strings.Cut(command, " "); {
	case program == "export":
		for variable := range strings.SplitSeq(strings.Trim(r.shell(command+"; env -0"), "\x00"), "\x00") {
			r.rig.Set(variable)
		}
	case !slices.Contains([]string{"longrein", "claude", "curl", "git", "rm"}, program):
		r.Fatalf("%s: allow its program here, or list it in notRun", command)
	case strings.HasPrefix(rest, "serve"):
		r.leaveServing(command)
	case strings.HasPrefix(rest, "ui"):
		r.visitDashboard(command)
	default:
		cmd := r.command("/bin/sh", "-ec", command)
		for _, key := range matches(`config set (\S+) -$`, command) {
			cmd.Stdin = strings.NewReader(r.secrets[key] + "\n")
		}
		got := finish(cmd)
		if got.code != 0 {
			r.Fatalf("%s exited with %d\n%s%s", command, got.code, got.stdout, got.stderr)
		}
		stdout = got.stdout
	}
	for _, act := range afters {
		act(strings.TrimSpace(stdout))
	}
	return stdout
}

// resembles compares output with what a page shows of it. Ids and times may differ, as
// may the marks on an axis of time, and "…" stands for any lines.
func resembles(got, shown string) bool {
	const moment = `(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|\d\d:\d\d)`
	level := func(text string) string {
		for _, loose := range [][2]string{
			{`(?m) +$`, ""},
			{`\b[0-9a-f]{8}\b`, "ID"},
			{`(?m)^(?: +` + moment + `)+$`, "LABELS"},
			{`\b` + moment + `\b`, "TIME"},
			{`\bin (?:[\d.]+(?:µs|ms|s|m|h|d))+`, "in DURATION"},
			{`┬`, "─"},
		} {
			text = regexp.MustCompile(loose[0]).ReplaceAllString(text, loose[1])
		}
		return strings.TrimRight(text, "\n") + "\n"
	}
	return regexp.MustCompile(`^` + strings.ReplaceAll(regexp.QuoteMeta(level(shown)), "…\n", `(?:.*\n)*`) + `$`).MatchString(level(got))
}

func (r *reader) leaveServing(command string) {
	r.rig.Project = r.project
	server, _ := r.rig.Background("/bin/sh", "-c", "exec "+command)
	testkit.Until(r, "the server listens", func() bool {
		if !rig.Alive(server.Pid) {
			r.Fatalf("%s exited", command)
		}
		d, _ := r.client.Daemon(r.Context())
		r.url = d.URL
		return d.PID == server.Pid
	})
}

// visitDashboard opens the link that a command prints, and then presses Ctrl-C.
func (r *reader) visitDashboard(command string) {
	cmd := r.command("/bin/sh", "-c", "BROWSER=true exec "+command)
	printed := bufio.NewReader(testkit.Must(cmd.StdoutPipe()))
	if err := cmd.Start(); err != nil {
		r.Fatal(err)
	}
	defer func() {
		_ = cmd.Process.Signal(os.Interrupt)
		r.equal(command+", at Ctrl-C", cmd.Wait(), nil)
	}()
	link, _ := printed.ReadString('\n')
	if !strings.HasPrefix(link, "http://127.0.0.1:") {
		r.Fatalf("%s printed %q", command, link)
	}
	req := testkit.Must(http.NewRequestWithContext(r.Context(), http.MethodGet, strings.TrimSpace(link), nil))
	resp := testkit.Must(http.DefaultTransport.RoundTrip(req)) //nolint:bodyclose // The next line closes it.
	defer resp.Body.Close()
	r.equal("the link signs in", len(resp.Cookies()), 1)
}

// loadModels makes text the home's models.toml, and plans a call with it.
func (r *reader) loadModels(text string) {
	testkit.WriteFile(r, r.lrHome+"/models.toml", text)
	r.contains(r.run("prompt", "--dry-run", "Hello"), matches(`default_model = "(.*?)"`, text)...)
}

// backtest carries a file's first row on for three days, and replays that.
func (r *reader) backtest(text string) {
	first, figures, _ := strings.Cut(strings.Split(text, "\n")[1], ",")
	start := testkit.Must(time.Parse(time.RFC3339, first))
	var file strings.Builder
	file.WriteString(text)
	for hour := 1; hour < 72; hour++ {
		fmt.Fprintf(&file, "%s,%s\n", start.Add(time.Duration(hour)*time.Hour).Format(time.RFC3339), figures)
	}
	testkit.WriteFile(r, r.file("grid.csv"), file.String())
	r.contains(r.run("backtest", "grid.csv", "--json"), `"tasks":2,`)
}

func (r *reader) newest() api.Task {
	return testkit.Must(r.client.List(r.Context(), api.ListRequest{Limit: 1})).Tasks[0]
}

// awaitTasks lets the tasks that the examples left under way end, which they must do well.
func (r *reader) awaitTasks() {
	if !testkit.Exists(r.lrHome + "/longrein.sock") {
		return
	}
	testkit.Until(r, "no task is under way", func() bool {
		busy := testkit.Must(r.client.List(r.Context(), api.ListRequest{Status: "queued,running"})).Tasks
		return !slices.ContainsFunc(busy, func(t api.Task) bool { return t.Children[api.Submitted] == 0 }) // A group waits for its batch.
	})
	for _, t := range testkit.Must(r.client.List(r.Context(), api.ListRequest{Status: "failed,partial"})).Tasks {
		r.Errorf("%q is %s: %+v", t.Title, t.Status, t.Error)
	}
}

func TestDocsOutputIsLooseOnlyInIdsAndTimes(t *testing.T) {
	t.Parallel()
	const shown = "e4feef4a cancelled (3 ended, in 7ms) at Fri 21:30\n…\nlast\n"
	for got, want := range map[string]bool{
		"0123abcd cancelled (3 ended, in 1.2s) at Sat 06:00\nlast\n":           true,
		"0123abcd cancelled (3 ended, in 1.2s) at Sat 06:00\none\ntwo\nlast\n": true,
		"0123abcd cancelled (2 ended, in 1.2s) at Sat 06:00\nlast\n":           false,
		"0123abcd completed (3 ended, in 1.2s) at Sat 06:00\nlast\n":           false,
		"0123abcd cancelled (3 ended, in 1.2s) at Sat 06:00\nlast\nmore\n":     false,
		"": false,
	} {
		if resembles(got, shown) != want {
			t.Errorf("resembles(%q) = %v", got, !want)
		}
	}
}
