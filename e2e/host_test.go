//go:build linux

package e2e

import (
	"context"
	"encoding/json"
	"os/exec"
	"reflect"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/ui/view"
)

type args = map[string]any

// host is an MCP client with its own "longrein mcp".
type host struct {
	*user

	session  *mcp.ClientSession
	pid      int
	meta     mcp.Meta
	progress chan *mcp.ProgressNotificationParams
}

// connect starts a host, with more variables given as NAME=VALUE.
func (u *user) connect(env ...string) *host {
	u.Helper()
	cmd := u.command(binary, "mcp")
	cmd.Env = append(cmd.Env, env...)
	return u.connectTo(cmd)
}

func (u *user) connectTo(cmd *exec.Cmd) *host {
	h := u.connectOver(&mcp.CommandTransport{Command: cmd})
	h.pid = cmd.Process.Pid
	return h
}

func (u *user) connectOver(transport mcp.Transport) *host {
	h := &host{user: u, progress: make(chan *mcp.ProgressNotificationParams, 100)}
	c := mcp.NewClient(&mcp.Implementation{Name: "test"}, &mcp.ClientOptions{
		ProgressNotificationHandler: func(_ context.Context, req *mcp.ProgressNotificationClientRequest) { h.progress <- req.Params },
	})
	h.session = testkit.Must(c.Connect(u.Context(), transport, nil))
	u.Cleanup(func() { _ = h.session.Close() })
	return h
}

// reply holds the fields of every tool's reply.
type reply struct {
	view.Task

	Tasks      []view.Task
	TimedOut   bool   `json:"timed_out"`
	NextCursor string `json:"next_cursor"`
	Cancelled  int
	StillLive  int `json:"still_live"`

	text string
}

func (h *host) invoke(tool string, arguments args) (result *mcp.CallToolResult, text string) {
	h.Helper()
	result, err := h.session.CallTool(h.Context(), &mcp.CallToolParams{Name: tool, Arguments: arguments, Meta: h.meta})
	if err != nil {
		h.Fatalf("%s: %v", tool, err)
	}
	text = result.Content[0].(*mcp.TextContent).Text
	if len(text) >= 10_000 && arguments["full"] == nil {
		h.Errorf("the reply of %s has %d characters", tool, len(text))
	}
	return result, text
}

// call uses a tool that must succeed.
func (h *host) call(tool string, arguments args) reply {
	h.Helper()
	result, text := h.invoke(tool, arguments)
	if result.IsError {
		h.Fatalf("%s: %s", tool, text)
	}
	if structured := string(testkit.Must(json.Marshal(result.StructuredContent))); !reflect.DeepEqual(decode[any](h, structured), decode[any](h, text)) {
		h.Errorf("%s: the text is %s, but the structured content is %s", tool, text, structured)
	}
	r := decode[reply](h, text)
	r.text = text
	return r
}

// refused uses a tool that must fail with a code and these words.
func (h *host) refused(tool string, arguments args, code api.Code, words ...string) {
	h.Helper()
	result, text := h.invoke(tool, arguments)
	if !result.IsError {
		h.Errorf("%s(%.200v) succeeded: %s", tool, arguments, text)
		return
	}
	refusal := decode[api.Error](h, text)
	h.equal("the code of "+text, refusal.Code, code)
	h.contains(refusal.Message, words...)
}

func ids(tasks []view.Task) (short []string) {
	for _, t := range tasks {
		short = append(short, t.ID)
	}
	return short
}

func script(lines ...string) string { return strings.Join(lines, "\n") }
