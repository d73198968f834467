package codex

import (
	"cmp"
	"encoding/json"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind/agent"
	"github.com/longrein/longrein/internal/kind/agent/codex/appserver"
)

// requested takes those of Codex's requests that ask something of a person. An approval
// covers one call: the decisions that make a rule, or last for the session, are never given.
func (s *session) requested(id json.RawMessage, method string, params json.RawMessage) (taken bool) {
	var req appserver.Request
	_ = json.Unmarshal(params, &req) // As with a notification.
	accept, decline := appserver.Object{"decision": "accept"}, appserver.Object{"decision": "decline"}
	switch method {
	case "item/commandExecution/requestApproval":
		s.askApproval(id, &req, s.describeCommand(&req), accept, decline)
	case "item/fileChange/requestApproval":
		s.askApproval(id, &req, cmp.Or(s.seen.edits[req.ItemID].Text, "change files")+", which its sandbox forbids", accept, decline)
	case "item/permissions/requestApproval":
		s.askApproval(id, &req, "have these permissions for the rest of its turn: "+string(req.Permissions),
			appserver.Object{"permissions": req.Permissions, "scope": "turn"}, appserver.Object{"permissions": appserver.Object{}})
	case "mcpServer/elicitation/request":
		s.askForServer(id, &req)
	case "item/tool/requestUserInput":
		s.askQuestions(id, &req, appserver.Object{})
	default:
		return false
	}
	return true
}

func (s *session) describeCommand(req *appserver.Request) string {
	text := "run outside its sandbox: " + withoutShell(req.Command)
	switch more := string(req.AdditionalPermissions); {
	case req.NetworkApprovalContext.Host != "":
		text = "connect to " + req.NetworkApprovalContext.Host
	case more != "" && more != "null":
		text = "run with the permissions " + more + ": " + withoutShell(req.Command)
	}
	if req.Cwd != "" && req.Cwd != s.turn.Dir {
		text += "\nIn: " + req.Cwd
	}
	return text
}

func (s *session) askApproval(id json.RawMessage, req *appserver.Request, what string, accept, decline appserver.Object) {
	if req.Reason != "" {
		what += "\nIts reason: " + req.Reason
	}
	// Until it is allowed the step has not begun, and it never does if a stop comes first.
	s.turn.End(req.ItemID, api.Entry{})
	s.seen.noEntry[req.ItemID] = true
	s.ask(id, agent.Question{Approval: true, Text: what}, func(reply agent.Reply) {
		if !reply.Allowed {
			s.server.Reply(id, decline)
			return
		}
		delete(s.seen.noEntry, req.ItemID)
		if req.Command != "" {
			s.turn.Begin(req.ItemID, api.Entry{Type: api.EntryCommand, Text: withoutShell(req.Command)})
		}
		s.server.Reply(id, accept)
	})
}

// askForServer asks whether an MCP tool may be called. A server's own forms are declined, since they take more than a line of text.
func (s *session) askForServer(id json.RawMessage, req *appserver.Request) {
	decline := appserver.Object{"action": "decline"}
	if req.Meta.ApprovalKind != "mcp_tool_call" {
		s.turn.Record(api.Entry{Type: api.EntryDenied, Text: "a request of the MCP server " + req.ServerName + ": " + req.Message})
		s.server.Reply(id, decline)
		return
	}
	s.askApproval(id, req, req.Message+" "+string(req.Meta.ToolParams), appserver.Object{"action": "accept", "content": appserver.Object{}}, decline)
}

// askQuestions asks a request's questions one after another, and then replies with all the answers.
func (s *session) askQuestions(id json.RawMessage, req *appserver.Request, answers appserver.Object) {
	if len(req.Questions) == 0 {
		s.server.Reply(id, appserver.Object{"answers": answers})
		return
	}
	first := req.Questions[0]
	req.Questions = req.Questions[1:]
	if first.IsSecret { // An answer is stored, and shown.
		s.turn.Record(api.Entry{Type: api.EntryDenied, Text: "ask for a secret: " + first.Question})
		s.askQuestions(id, req, answers)
		return
	}
	question := agent.Question{Text: first.Question}
	for _, option := range first.Options {
		question.Options = append(question.Options, option.Label)
	}
	s.ask(id, question, func(reply agent.Reply) {
		if reply.Text != "" {
			answers[first.ID] = appserver.Object{"answers": []string{reply.Text}}
		}
		s.askQuestions(id, req, answers)
	})
}

// ask keeps the means to withdraw a question, in case Codex stops waiting for it.
func (s *session) ask(id json.RawMessage, question agent.Question, reply func(agent.Reply)) {
	if s.ending {
		return
	}
	replied := false
	withdraw := s.turn.Ask(question, func(r agent.Reply) {
		replied = true
		delete(s.seen.withdraw, string(id))
		reply(r)
	})
	if !replied {
		s.seen.withdraw[string(id)] = withdraw
	}
}

func (s *session) requestResolved(id json.RawMessage) {
	if withdraw := s.seen.withdraw[string(id)]; withdraw != nil {
		delete(s.seen.withdraw, string(id))
		withdraw()
	}
}

// askInMessage takes the questions that Codex puts in a message, after which its turn goes on.
func (s *session) askInMessage(item *appserver.Item) {
	for _, question := range item.Questions {
		s.turn.AskAndGoOn(agent.Question{Text: question.Title, Options: question.Options})
	}
}
