//go:build linux

package e2e

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/wire"
)

// private is in all of the owner's text, and in none of the stranger's requests.
const private = "for-the-owner-only"

// sameQuestion is asked by both.
const sameQuestion = "@say the same"

// things is what requests can name, by the name of the field that takes it.
type things map[string][]string

// harmless lists the text fields that name nothing of a workspace, with the value
// that each is sent with; "" leaves it out. A field that is neither here nor among
// the owner's things fails the test, so a new route or tool cannot go untried.
var harmless = map[string]string{
	"prompt": "hi", "kind": "prompt", "argv": "true", "run_at": "", "deadline": "", "since": "", "status": "", "title": "", "region": "",
	"system": "", "model": "", "effort": "", "candidates": "", "value": "", "output_path": "", "provider": "", "redact_in_receipt": "",
	"content": "", "content_base64": "", "content_sha256": "", "direction": "", "question": "", "url": "http://127.0.0.1:1/",
	"text": "hi", "question_id": "", "running_tag": "", "agent": "brief",
	"stdin": "", "stdin_base64": "", "stdin_sha256": "",
	"check": "", "setup": "", "copy": "", "resolve": "",
	"path": "", "folder": "", "unreadable": "", "encoding": "",
	"every": "", "tz": "", "by": "", "overlap": "", "format": "", "command": "", "on": "",
	"columns": "a", "digest": "", "scope": "", "data": "", "media_type": "", "sha256": "", "rows_path": "", "schema": "", "attach": "",
}

// schemaNode is the part of JSON Schema that requests are made from.
type schemaNode struct {
	Ref          string `json:"$ref"`
	Type         any
	Enum         []any
	Const        any
	Minimum      float64
	Required     []string
	Properties   map[string]*schemaNode
	Items        *schemaNode
	OneOf, AnyOf []*schemaNode
}

// probe is a value to send, and the field through which it names something, if any.
type probe struct {
	value any
	names string
}

// prober makes requests from their schemas.
type prober struct {
	testing.TB

	schemas map[string]*schemaNode
	things  things
	cwd     string
	// inGroup is set within a group's tasks, whose schema holds groups again.
	inGroup bool
}

// probes returns values for a field. An object gets one for each value of each of its fields.
func (p prober) probes(name string, s *schemaNode) (all []probe) {
	if name == "tasks" {
		if p.inGroup {
			return nil
		}
		p.inGroup = true
	}
	if s.Ref != "" {
		s = p.schemas[strings.TrimPrefix(s.Ref, "#/components/schemas/")]
	}
	for _, variant := range slices.Concat(s.OneOf, s.AnyOf) {
		all = append(all, p.probes(name, variant)...)
	}
	switch value, known := harmless[name]; {
	case all != nil, name == "env", name == wire.OrganizationParam:
	case s.Properties != nil || s.Type == "object":
		return p.objects(s)
	case s.Items != nil:
		for _, item := range p.probes(name, s.Items) {
			all = append(all, probe{[]any{item.value}, item.names})
		}
	case s.Const != nil || s.Enum != nil:
		for _, choice := range append(s.Enum, s.Const) {
			if choice != nil {
				all = append(all, probe{value: choice})
			}
		}
	case s.Type == "boolean":
		return []probe{{value: true}}
	case s.Type != "string":
		return []probe{{value: max(s.Minimum, 1)}}
	case p.things[name] != nil:
		for _, thing := range p.things[name] {
			all = append(all, probe{thing, name})
		}
	case name == "cwd":
		return []probe{{value: p.cwd}}
	case !known:
		p.Fatalf("the field %q is new: add it to the owner's things, or to harmless", name)
	case value != "":
		return []probe{{value: value}}
	}
	return all
}

func (p prober) objects(s *schemaNode) (all []probe) {
	base, byField, names := args{}, map[string][]probe{}, ""
	fields := slices.Sorted(maps.Keys(s.Properties))
	for _, field := range fields {
		byField[field] = p.probes(field, s.Properties[field])
		if !slices.Contains(s.Required, "every") && (field == "deadline" || field == "run_at" && s.Properties["deadline"] == nil) {
			base[field] = time.Now().Add(time.Hour).Truncate(time.Hour).Add(time.Hour)
		}
		if field == "every" && slices.Contains(s.Required, field) {
			base[field] = "7d"
		}
		if slices.Contains(s.Required, field) || slices.Contains([]string{"prompt", "text", "cwd", "url", "request_id"}, field) {
			if byField[field] != nil {
				base[field], names = byField[field][0].value, cmp.Or(byField[field][0].names, names)
			}
		}
	}
	all = append(all, probe{base, names})
	for _, field := range fields {
		for _, one := range byField[field] {
			varied := maps.Clone(base)
			varied[field] = one.value
			if field == "collection" || field == "all" {
				delete(varied, "request_id")
			}
			all = append(all, probe{varied, cmp.Or(one.names, names)})
		}
	}
	for _, one := range all {
		if input, ok := one.value.(args)["input"].(args); ok && s.Properties["resumes"] == nil { // Its shape goes with a kind.
			one.value.(args)["kind"] = map[bool]string{true: api.KindCodex, false: api.KindPrompt}[input["cwd"] != nil]
			if input["url"] != nil {
				one.value.(args)["kind"] = api.KindContext
			}
			if _, group := input["tasks"]; group || input["rows"] != nil {
				one.value.(args)["kind"] = api.KindGroup
			}
		}
	}
	return all
}

type operation struct {
	SocketOnly bool `json:"x-socket-only"`
	Parameters []struct {
		Name, In string
		Schema   *schemaNode
	}
	RequestBody struct {
		Content map[string]struct{ Schema *schemaNode }
	}
}

// requests returns an operation's as path and body.
func (p prober) requests(path string, op operation) (all []probe) {
	whole := &schemaNode{Properties: map[string]*schemaNode{}}
	for _, param := range op.Parameters {
		if param.In != "header" {
			whole.Properties[param.Name] = param.Schema
		}
		if param.In == "path" {
			whole.Required = append(whole.Required, param.Name)
		}
	}
	if body := op.RequestBody.Content["application/json"].Schema; body != nil {
		whole.Properties["body"], whole.Required = body, append(whole.Required, "body")
	}
	for _, one := range p.objects(whole) {
		target, query, body := path, url.Values{}, ""
		for name, value := range one.value.(args) {
			switch {
			case name == "body":
				body = string(testkit.Must(json.Marshal(value)))
			case strings.Contains(path, "{"+name+"}"):
				target = strings.Replace(target, "{"+name+"}", fmt.Sprint(value), 1)
			default:
				query.Set(name, fmt.Sprint(value))
			}
		}
		all = append(all, probe{[2]string{target + "?" + query.Encode(), body}, one.names})
	}
	return all
}

// own gives the user tasks in every state, and returns what names them.
func (u *user) own(cwd string) things {
	origin := api.Origin{Conversation: "their-conversation", Project: cwd}
	start := func(kind string, input any, key string, status api.Status) api.Task {
		req := testkit.Must(client.NewRequest(kind, input))
		req.Title, req.Origin, req.IdempotencyKey = private, origin, key
		if kind == api.KindContext && status == api.Completed {
			req.Name = "their-collection"
		}
		if status == api.Scheduled {
			req.RunAt = new(time.Now().Add(time.Hour))
		}
		task, _, err := u.client.Submit(u.Context(), req)
		if err != nil {
			u.Fatal(err)
		}
		return u.reaches(task.ID, status)
	}
	coded := start(api.KindCodex, api.CodexInput{Prompt: script("@ask "+private, "@run echo "+private), Cwd: cwd}, "", api.Completed)
	running := start(api.KindPrompt, api.PromptInput{Prompt: "@drip " + private}, "their-key", api.Running)
	u.says(running.ID, private)
	tasks := []string{
		running.ID, running.ShortID, coded.ID,
		start(api.KindPrompt, api.PromptInput{Prompt: "@fail 400"}, "", api.Failed).ID,
		start(api.KindCodex, api.CodexInput{Prompt: private, Cwd: cwd}, "", api.Scheduled).ID,
	}
	child := testkit.Must(client.NewRequest(api.KindPrompt, api.PromptInput{Prompt: private}))
	child.Name, child.RunAt = "their-child", new(time.Now().Add(time.Hour))
	group := start(api.KindGroup, api.GroupInput{Tasks: []api.SubmitRequest{child}}, "", api.Running)
	tasks = append(tasks, group.ID, child.Name)
	rows := start(api.KindGroup, api.GroupInput{Rows: &api.RowsInput{Prompt: api.PromptInput{Prompt: private + " {{a}}"}, Columns: []string{"a"}, Count: 1}}, "", api.Running)
	row := api.Row{Cells: []json.RawMessage{[]byte(`"` + private + `"`)}, Task: &api.RowTask{Input: api.PromptInput{Prompt: sameQuestion}}}
	answered := testkit.Must(u.client.AddRows(u.Context(), rows.ID, api.RowsRequest{Rows: []api.Row{row}})).IDs
	u.reaches(rows.ID, api.Completed)
	tasks = append(tasks, rows.ID)
	read := start(api.KindContext, api.ContextInput{Content: private, Title: "their-file"}, "", api.Completed)
	requests := []string{read.ID, read.ShortID, start(api.KindContext, api.ContextInput{Content: private}, "", api.Scheduled).ID}
	brief := u.run("brief", "--idempotency-key", "their-key", "-q", "--question", private, read.ID)
	source := testkit.Must(u.client.Source(u.Context(), "their-file"))
	u.run("prompt", "--every", "7d", "--name", "their-routine", "--idempotency-key", "their-key", private)
	routine := testkit.Must(u.client.Routine(u.Context(), "their-routine")).Routine
	u.run("routine", "run", "--wait", routine.ID)
	target := testkit.Must(u.client.AddTarget(u.Context(), api.TargetRequest{URL: "http://127.0.0.1:2/" + private, On: []api.NoticeEvent{api.OnStuck}})).Target
	return things{
		"routine_id": {routine.ID},
		"request_id": requests, "additional_request_ids": requests, "brief_id": {brief, brief[:8]},
		"brief_ids": {brief}, "collection": {"their-collection"},
		"source": {source.ID, source.ShortID, source.Title}, "version": {source.Versions[0].ID},
		"id": append([]string{routine.ID, routine.Name, target.ID}, tasks...), "ids": tasks, "search": tasks, "task_id": tasks, "continue": tasks, "in": tasks, "resumes": answered, "thread_id": {u.result(coded.ID).ThreadID}, "idempotency_key": {"their-key"},
		"name": {"their-name"}, "parent_id": {group.ID, child.Name}, "input_from": {coded.ID, child.Name},
		"conversation": {origin.Conversation}, "project": {origin.Project},
		"cursor": {fmt.Sprintf("%d_%s", time.Now().Add(time.Hour).UnixMicro(), running.ID)},
	}
}

// asksAsAnother has a row of the user's own name another workspace's things, and ask what one of its tasks was answered.
func (u *user) asksAsAnother(theirs things) {
	group := requestOf(api.KindGroup, api.GroupInput{Rows: &api.RowsInput{Prompt: api.PromptInput{Prompt: "{{a}}"}, Columns: []string{"a"}, Count: 1}})
	page := func(own api.RowTask) api.RowsRequest {
		own.Input.Prompt = sameQuestion
		return api.RowsRequest{Rows: []api.Row{{Cells: []json.RawMessage{[]byte("1")}, Task: &own}}}
	}
	plan := func(own api.RowTask) (api.Plan, error) {
		return u.client.PlanRows(u.Context(), api.PlanRowsRequest{RowsRequest: page(own), Group: group})
	}
	_, err := plan(api.RowTask{Input: api.PromptInput{BriefID: theirs["brief_id"][0]}})
	u.equal("a row with their brief", api.CodeOf(err), api.CodeNotFound)
	own := api.RowTask{Resumes: theirs["resumes"][0]}
	u.equal("rows that count as answered", testkit.Must(plan(own)).Total.Answered, 0)
	row := testkit.Must(u.client.AddRows(u.Context(), u.accepts(group), page(own))).IDs[0]
	u.equal("whose answer it took over", decode[api.PromptResult](u, string(u.reaches(row, api.Completed).Result)).AnswerFrom, "")
}

var anyID = regexp.MustCompile(`[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|\b[0-9a-f]{8}\b`)

// unknown returns things of the same shapes that nobody has.
func (t things) unknown() things {
	other := things{}
	for name, values := range t {
		for _, value := range values {
			value = strings.Replace(value, "their", "no-such", 1)
			other[name] = append(other[name], anyID.ReplaceAllStringFunc(value, func(id string) string { return uuid.NewString()[:len(id)] }))
		}
	}
	return other
}

// checkReached fails for a field with which no request got past the checks of its shape.
func checkReached(t *testing.T, what string, reached map[string]bool) {
	for field, ok := range reached {
		// A routine's run stands alone, so these fields are refused for it, whatever they name.
		standsAlone := what == "POST /api/routines" && slices.Contains([]string{"id", "parent_id", "input_from"}, field)
		if !ok && field != "" && !standsAlone {
			t.Errorf("%s: every request with %s was invalid, so nothing was tried", what, field)
		}
	}
}

func TestAnotherWorkspaceLooksExactlyLikeNothing(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		server := newCodexUser(t, db)
		server.withProviders()
		server.serve()
		server.run("config", "set", "codex.roots", server.project)
		server.run("config", "set", "agents.brief.command", "true")
		server.run("config", "set", "context.allow_hosts", "127.0.0.1:2")
		server.shell("git init -q")
		owner, stranger := server.member("owner", "--allow", "codex"), server.member("stranger", "--allow", "codex,agent,metrics")
		server.run("credits", "grant", "owner", "12.345678")
		theirs := owner.own(server.project)
		workspace := owner.show(theirs["ids"][0]).WorkspaceID
		state := func() string {
			return owner.run("list", "--json") + owner.run("stats", "--json") + owner.balance() + owner.asks(200, "GET /api/tasks?undelivered=true", "") +
				owner.run("source", "list", "--json") + owner.run("brief", "list", "--json") + owner.run("routine", "list", "--json") + owner.run("notify", "list", "--json")
		}
		before := state()
		// Many of the stranger's requests start a task, whose work is beside the point, and would be most of this test's time.
		server.run("config", "set", "codex.bin", "false")
		stranger.asksAsAnother(theirs)

		document := decode[struct {
			Paths      map[string]map[string]operation
			Components struct{ Schemas map[string]*schemaNode }
		}](t, stranger.asks(200, "GET /openapi.json", ""))
		aimed := prober{t, document.Components.Schemas, theirs, server.project, false}
		blind := prober{t, document.Components.Schemas, theirs.unknown(), server.project, false}

		// try sends each pair of requests, of which one names the owner's things and one nothing.
		try := func(what string, at, past []probe, send func(any) (code api.Code, text string)) {
			reached := map[string]bool{}
			for i, one := range at {
				if one.names == "name" { // Of the two tasks that an earlier pair gave these names, one might have ended, and the other not.
					testkit.Must(stranger.client.CancelAll(t.Context(), api.CancelAllRequest{Status: "live"}))
				}
				code, text := send(one.value)
				otherCode, otherText := send(past[i].value)
				reached[one.names] = reached[one.names] || code != api.CodeInvalid
				tidy := strings.NewReplacer("their", "no-such").Replace
				if code != otherCode || code != "" && anyID.ReplaceAllString(tidy(text), "") != anyID.ReplaceAllString(otherText, "") {
					t.Errorf("%s %v: %.300s\nbut for something unknown: %.300s", what, one.value, text, otherText)
				}
				stranger.lacks(text, private, workspace, "12345678")
				if code == "" {
					stranger.lacks(text, theirs["id"]...)
				}
			}
			checkReached(t, what, reached)
		}
		for path, methods := range document.Paths {
			for method, op := range methods {
				request := strings.ToUpper(method) + " " + path
				if status, _ := stranger.overTCP(request, "{}"); (status != 401) != (path == "/healthz") {
					t.Errorf("%s with no key: %d", request, status)
				}
				switch {
				case path == "/healthz":
					continue
				case op.SocketOnly:
					stranger.asks(403, request, "{}")
				case path == "/api/events", // It never ends, so it is read below.
					path == "/api/tasks/plan-rows": // Its group is planned as any other is, and its rows have been tried above.
				default:
					try(request, aimed.requests(path, op), blind.requests(path, op), func(value any) (api.Code, string) {
						status, text := stranger.overTCP(strings.ToUpper(method)+" "+value.([2]string)[0], value.([2]string)[1], "x-api-key", stranger.key)
						if status < 300 {
							return "", text
						}
						return decode[api.Error](t, text).Code, text
					})
				}
				stranger.asks(403, request+"?organization_id="+workspace, "{}")
			}
		}

		h := stranger.connectHTTP("")
		h.meta = args{"threadId": theirs["conversation"][0]}
		for _, tool := range testkit.Must(h.session.ListTools(t.Context(), nil)).Tools {
			schema := decode[*schemaNode](t, string(testkit.Must(json.Marshal(tool.InputSchema))))
			delete(schema.Properties, "wait_s")
			if tool.Name == "codex_review" { // A review has no prompt to put an input before.
				delete(schema.Properties, "input_from")
			}
			if tool.Name == "agent_spawn" {
				schema.Properties["agent"].Const = api.KindCodex
				schema.Required = append(schema.Required, "agent")
			}
			if tool.Name == "context" { // Its schema is flat, and its calls are the route's bodies.
				schema = document.Paths["/api/context"]["post"].RequestBody.Content["application/json"].Schema
			}
			stranger.run("cancel", "--all") // so that a wait has nothing of its own to wait for
			try(tool.Name, aimed.probes("", schema), blind.probes("", schema), func(value any) (api.Code, string) {
				result, text := h.invoke(tool.Name, value.(args))
				if !result.IsError {
					return "", text
				}
				return decode[api.Error](t, text).Code, text
			})
		}

		last := stranger.prompt("the last event")
		for event, err := range stranger.client.Follow(t.Context(), 0) {
			stranger.lacks(event.TaskID, theirs["id"]...)
			if err != nil || strings.HasPrefix(event.TaskID, last) {
				break
			}
		}
		owner.equal("the owner's workspace", state(), before)
	})
}
