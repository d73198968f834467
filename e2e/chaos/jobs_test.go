//go:build linux

package chaos

import (
	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/testkit"
)

// All the tasks of a job share its story's directory and token. So the checks that
// follow the end of its top task find any descendant that is still at work.

// lastStep is a script that writes, and that outlives its job unless it is stopped or waited for.
func (s *story) lastStep() string {
	if s.endless {
		return writer + " & sleep 3000"
	}
	return writer + " & sleep 0.4; exit " + []string{"0", "0", "0", "1"}[s.r.IntN(4)]
}

// groupInput is a command and a prompt, and an inner group that comes after the command.
func (s *story) groupInput() api.GroupInput {
	request := func(kind string, input any, after ...api.Dependency) api.SubmitRequest {
		req := testkit.Must(client.NewRequest(kind, input))
		req.Title, req.After = s.token, after
		return req
	}
	command := func(script string) api.SubmitRequest {
		return request(api.KindCommand, api.CommandInput{Cwd: s.dir, Argv: []string{"sh", "-c", script}})
	}
	prompt := request(api.KindPrompt, api.PromptInput{Provider: "anthropic", Via: api.ViaDirect, Prompt: map[bool]string{false: "@say ", true: "@drip "}[s.endless] + s.token})
	second := command("test -e first || echo >early; " + s.lastStep())
	inner := request(api.KindGroup, api.GroupInput{Tasks: []api.SubmitRequest{second, prompt}}, api.Dependency{ID: "#1"})
	return api.GroupInput{Tasks: []api.SubmitRequest{command("sleep 0.1; echo >first"), prompt, inner}}
}

// submitter sends the request in $0 to its own node. The command line would start a daemon in place of one that a fault has killed.
const submitter = `printf %s "$0" | sed "s,@HOME@,$HOME,g" |
	(cd "$HOME/.longrein" && curl -sSf --unix-socket longrein.sock -H 'Content-Type: application/json' -d @- http://longrein/api/tasks)`

// scriptInput starts a child, which starts a grandchild. Neither script waits for what it has started.
func (s *story) scriptInput() api.CommandInput {
	child := func(parent, name string, argv ...string) string {
		req := testkit.Must(client.NewRequest(api.KindCommand, api.CommandInput{Cwd: s.dir, Argv: append([]string{"sh", "-c"}, argv...)}))
		req.Title, req.ParentID, req.Name = s.token, parent, name
		req.Env = map[string]string{"PATH": "/usr/bin:/bin", "HOME": "@HOME@"}
		return asJSON(req)
	}
	grandchild := child(s.token+"child", "", s.lastStep())
	return api.CommandInput{Cwd: s.dir, Argv: []string{"sh", "-c", "echo >>starts; " + submitter, child(s.token, s.token+"child", submitter, grandchild)}}
}

// auditDescendant is for one whose job has ended.
func (s *story) auditDescendant(t api.Task) {
	s.w.count("descendants: " + t.Kind + " " + string(t.Status))
	if t.Error != nil && t.Error.Code == api.FailInternal {
		s.w.report(faulty, "%s: %s", s, t.Error.Message)
	}
	if s.settled == nil || s.settled.Stop == nil {
		return
	}
	if !t.Settled() || t.Stop != nil && t.Stop.ConfirmedAt.After(*s.settled.Stop.ConfirmedAt) {
		s.w.report(processed, "%s is %s, and has the descendant %s", s, asJSON(s.settled), asJSON(t))
	}
}
