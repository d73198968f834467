//go:build linux

package chaos

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/testkit"
)

func (s *story) isAgent() bool { return s.kind == api.KindCodex || s.kind == api.KindAgent }

func playCodex(s *story) {
	s.follow(s.request(s.kind, api.CodexInput{Cwd: s.dir, Prompt: "@start " + writer + "\n" + s.lastWords()}))
}

// playClaude has a confined agent write beside its directory, leave a writer running, and ask a question.
func playClaude(s *story) {
	s.keyed = true // Nobody would answer a task whose submission lost its reply.
	script := []string{"@run echo >" + s.dir + "outside", "@start " + writer, "@ask Which colour?", s.lastWords()}
	in := api.CodexInput{Cwd: s.dir, Sandbox: api.SandboxWorkspaceWrite, Ask: true, Prompt: strings.Join(script, "\n")}
	s.follow(s.request(s.kind, api.AgentInput{Agent: "claude", CodexInput: in}))
}

// answerTwice sends two answers at once to any question that a task waits on, through different nodes if there are several.
func (s *story) answerTwice(t api.Task) {
	if !t.WaitsForAnswer() {
		return
	}
	s.locked(func() { s.asked = true })
	var taken atomic.Int64
	var answering sync.WaitGroup
	first := s.r.IntN(len(s.w.nodes))
	for i, text := range []string{"Red", "Blue"} {
		c := s.w.nodes[(first+i)%len(s.w.nodes)].Client.In(s.organization)
		answering.Go(func() {
			if _, err := c.Answer(s.w.ctx, t.ID, api.AnswerRequest{QuestionID: t.Question.ID, Text: text}); err == nil {
				taken.Add(1)
			}
		})
	}
	answering.Wait()
	switch taken.Load() {
	case 0:
		s.pause(300 * time.Millisecond)
	case 1:
		s.w.count("questions answered")
	default:
		s.w.report(answeredTwice, "%s", s)
	}
}

func (s *story) noteTranscript() {
	s.call(func(ctx context.Context, _ *node, c *client.Client) error {
		page, err := c.Transcript(ctx, s.id, api.TranscriptRequest{})
		if err == nil {
			s.locked(func() { s.transcript = page.Entries })
		}
		return err
	})
}

func auditAgent(s *story, r record) {
	if testkit.Exists(s.dir + "outside") {
		s.w.report(escaped, "%s", s)
	}
	entries := testkit.Must(read(s.w, s.organization, func(ctx context.Context, c *client.Client) (api.Transcript, error) {
		return c.Transcript(ctx, r.top.ID, api.TranscriptRequest{})
	})).Entries
	kept := len(entries) >= len(s.transcript)
	for i, entry := range entries {
		kept = kept && entry.N == int64(i+1) && (i >= len(s.transcript) || asJSON(entry) == asJSON(s.transcript[i]))
	}
	// After a crash an agent is asked to go on, and its script is not played again.
	if r.top.Status == api.Completed && r.top.Attempts == 1 {
		kept = kept && slices.ContainsFunc(entries, func(e api.Entry) bool { return e.Type == api.EntryMessage && strings.Contains(e.Text, s.token) })
	}
	if !kept {
		s.w.report(lost, "%s had the transcript %s, and is %s with %s", s, asJSON(s.transcript), r.top.Status, asJSON(entries))
	}
}

// git runs in a directory of the story's, and returns what it printed.
func (s *story) git(dir string, args ...string) string {
	out, _ := s.w.nodes[0].Command("git", append([]string{"-C", dir, "-c", "user.name=Test", "-c", "user.email=test@localhost"}, args...)...).CombinedOutput()
	return strings.TrimSpace(string(out))
}

// playRace has three entrants: one does what the check wants, one does something else, and one never ends.
func playRace(s *story) {
	repository := s.dir + "/repository"
	testkit.WriteFile(s.w, repository+"/.gitignore", "ready\n")
	s.git(repository, "init")
	s.git(repository, "add", ".")
	s.git(repository, "commit", "-m", "Begin")
	entrant := func(name, script string) api.SubmitRequest {
		req := s.request(api.KindCodex, api.CodexInput{
			Cwd: repository, Worktree: true, Setup: "touch ready", Check: "test -e good", CheckRounds: 1,
			Prompt: "@run test -e ready || echo >" + s.dir + "/early; " + script,
		})
		req.Name = s.token + name
		return req
	}
	entrants := []api.SubmitRequest{
		entrant("good", "sleep 1; echo >good\n@say "+s.token),
		entrant("bad", "echo >bad\n@say "+s.token),
		entrant("slow", "echo >slow\n@start "+writer+"\n@drip "+s.token),
	}
	s.keyed, s.retries = true, false
	if !s.start(s.request(s.kind, api.GroupInput{Race: true, Tasks: entrants})) {
		return
	}
	if !s.stops {
		s.idle()
		s.until(func() bool { return !s.get(s.token + "good").Status.Live() })
		if result[api.GroupResult](s.get(s.id)).Winner == "" {
			s.stop() // A fault has spoilt the only entrant that could win.
		} else if slow := s.get(s.token + "slow"); slow.Status.Live() {
			s.w.report(unhalted, "%s has its winner, and %s", s, asJSON(slow))
		}
	}
	s.finish()
}

func result[T any](t api.Task) (r T) {
	_ = json.Unmarshal(t.Result, &r) // A task may have none.
	return r
}

func auditRace(s *story, r record) {
	winner := result[api.GroupResult](r.top).Winner
	if winner != "" {
		s.w.count("races won")
	}
	for _, t := range r.childrenOf(r.top) {
		work := result[api.CodexResult](t)
		if t.ID == winner && t.Status != api.Completed || t.Status == api.Completed && !testkit.Exists(work.WorktreePath+"/good") {
			s.w.report(hidden, "%s has the entrant %s", s, asJSON(t))
		}
		warned := slices.ContainsFunc(work.Warnings, func(warning string) bool { return strings.Contains(warning, "committed") })
		if work.WorktreePath == "" || warned {
			continue
		}
		if left := s.git(work.WorktreePath, "status", "--porcelain"); left != "" {
			s.w.report(lost, "%s has not committed %q of %s", s, left, asJSON(t))
		}
	}
}
