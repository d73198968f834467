// Package mcpserver is longrein's front end for models: tools over the Model Context
// Protocol. It holds no rules of its own, and reaches tasks only through the client.
package mcpserver

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/install/version"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/ui/view"
)

// Options configures a server.
type Options struct {
	// Client must act as a model: see [client.Options.AsModel].
	Client *client.Client
	// Toolsets narrows the tools; nil is all of them.
	Toolsets []string
	// Conversation, if set, returns the host's conversation now, or "". A host may
	// also name one in each call.
	Conversation func() string
	// Project is the directory that the host works in.
	Project string
	// Env is the environment that tasks run in.
	Env map[string]string
	// CheckPath, if set, lets tools read the files of this machine that it does not refuse. field names the path in its error.
	CheckPath func(field, path string) error
	// CacheDir is a private directory for what reading a file keeps.
	CacheDir string
	// Notice, if set, returns something that the user should be told, or "".
	Notice func() string
	// WakeCodex, if set, puts a message in the queue of a Codex host's thread.
	WakeCodex func(ctx context.Context, thread, message string) error
	Log       *slog.Logger
}

// Server serves the tools.
type Server struct {
	opts  Options
	mcp   *mcp.Server
	waker *waker
	// unnamed is the conversation of a host that names none.
	unnamed string
}

// toolset is a group of tools, and what a model must know to reach for them.
// Some hosts show only that and the tools' names at first.
type toolset struct {
	name         string
	instructions string
	tools        func() []tool
}

const codexToolset = "codex"

// toolsets builds no tool: every command lists their names, and schemas are slow to make.
func toolsets() []toolset {
	return []toolset{
		{codexToolset, codexInstructions, func() []tool { return append(codexTools(), agentTools()...) }},
		{"tasks", taskInstructions, func() []tool { return slices.Concat(deferredTools(), taskTools(), routineTools()) }},
		{"context", contextInstructions, contextTools},
	}
}

// Toolsets lists the names that [Options.Toolsets] takes.
func Toolsets() (names []string) {
	for _, set := range toolsets() {
		names = append(names, set.name)
	}
	return names
}

// toolsetNames reads lists of names as people write them, and returns each name once, in order.
func toolsetNames(lists []string) []string {
	names := strings.Fields(strings.ToLower(strings.ReplaceAll(strings.Join(lists, ","), ",", " ")))
	slices.Sort(names)
	return slices.Compact(names)
}

// Reference returns a toolset's tools in order of name, with all that is known of their replies. A host is told less.
func Reference(name string) (described []*mcp.Tool) {
	for _, set := range toolsets() {
		if set.name != name {
			continue
		}
		for _, t := range set.tools() {
			described = append(described, t.describe())
		}
	}
	slices.SortFunc(described, func(a, b *mcp.Tool) int { return strings.Compare(a.Name, b.Name) })
	return described
}

const instructions = "longrein runs work in the background. Tasks outlive this conversation and crashes."

// New returns a server. It must be closed.
func New(opts Options) (*Server, error) {
	opts.Toolsets = toolsetNames(opts.Toolsets)
	for _, name := range opts.Toolsets {
		if !slices.Contains(Toolsets(), name) {
			return nil, fmt.Errorf("there is no toolset %.40q; use any of %s", name, strings.Join(Toolsets(), ", "))
		}
	}
	if opts.Conversation == nil {
		opts.Conversation = func() string { return "" }
	}
	chosen := slices.DeleteFunc(toolsets(), func(set toolset) bool { return len(opts.Toolsets) > 0 && !slices.Contains(opts.Toolsets, set.name) })
	told := []string{instructions}
	for _, set := range chosen {
		told = append(told, set.instructions)
	}
	s := &Server{opts: opts, waker: newWaker(opts), unnamed: "mcp-" + strings.ToLower(rand.Text())}
	s.mcp = mcp.NewServer(&mcp.Implementation{Name: "longrein", Title: "longrein", Version: version.String()}, &mcp.ServerOptions{
		Instructions: strings.Join(told, "\n"),
		Capabilities: &mcp.ServerCapabilities{Tools: &mcp.ToolCapabilities{}},
	})
	for _, set := range chosen {
		for _, t := range set.tools() {
			listed := t.describe()
			listed.OutputSchema = t.output.outline(false)
			s.mcp.AddTool(listed, s.handler(set.name, t))
		}
	}
	return s, nil
}

// Close ends the server's own background work. Tasks go on.
func (s *Server) Close() { s.waker.close() }

// call is one use of a tool.
type call struct {
	*Server

	req          *mcp.CallToolRequest
	toolset      string
	conversation string
	client       *client.Client
}

func (s *Server) handler(toolset string, t tool) mcp.ToolHandler {
	return func(ctx context.Context, req *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		// Codex shares one server between its threads, and names the thread in each call.
		thread, _ := req.Params.Meta["threadId"].(string)
		conversation, err := s.conversationOf(ctx, req, thread)
		if err != nil {
			return s.result(nil, err)
		}
		reply, err := t.run(ctx, &call{Server: s, req: req, toolset: toolset, conversation: conversation, client: s.opts.Client.For(conversation)})
		if thread != "" && err == nil {
			s.waker.watch(thread)
		}
		return s.result(reply, err)
	}
}

// result gives a reply both as structured content and as text, since each host
// shows only one. An error is text alone: it does not match the output schema.
func (s *Server) result(reply any, failure error) (*mcp.CallToolResult, error) {
	if failure != nil {
		reply = s.refusal(failure)
	}
	text, err := view.Encode(reply)
	if err != nil {
		return nil, err
	}
	result := &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: string(text)}}, IsError: failure != nil}
	if failure == nil {
		result.StructuredContent = reply
	}
	return result, nil
}

// refusal names fields as the tools do, which have no "input" around them.
func (s *Server) refusal(err error) api.Error {
	original, ok := errors.AsType[*api.Error](err)
	if !ok {
		original = refuse.With(api.CodeUnavailable, "%v", err)
	}
	flat := refuse.Flat(original)
	message := strings.Replace(err.Error(), original.Message, flat.Message, 1) // What wraps it may say which row is meant.
	refusal := api.Error{Code: flat.Code, Retryable: flat.Retryable, Message: cut(message)}
	for _, issue := range flat.Issues[:min(len(flat.Issues), 1)] {
		refusal.Issues = append(refusal.Issues, api.Issue{Path: issue.Path, Message: cut(issue.Message)})
	}
	if notice := s.notice(); notice != "" {
		refusal.Message += " Also: " + notice
	}
	return refusal
}

func cut(message string) string { return fmt.Sprintf("%.700s", message) }

func (s *Server) notice() string {
	if s.opts.Notice == nil {
		return ""
	}
	return s.opts.Notice()
}
