package released

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http/httptest"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/ui/mcpserver"
)

// snapshots holds what the built binary serves. The tests beside it keep it current.
const snapshots = "../../e2e/testdata/"

type object = map[string]any

func decode(text string) (value object) {
	testkit.Must(0, json.Unmarshal([]byte(text), &value))
	return value
}

// at returns what is under a chain of names, or the zero T.
func at[T any](value any, names ...string) T {
	for _, name := range names {
		parent, _ := value.(object)
		value = parent[name]
	}
	found, _ := value.(T)
	return found
}

func routes(f facts) {
	document := decode(testkit.ReadFile(snapshots + "openapi.json"))
	w := &walker{facts: f, named: at[object](document, "components", "schemas")}
	for url, methods := range at[object](document, "paths") {
		for method, op := range methods.(object) {
			route := strings.ToUpper(method) + " " + url
			f.add(route, "operation %s", at[string](op, "operationId"))
			if at[bool](op, "x-socket-only") {
				f.add(route, "needs the socket")
			}
			if at[bool](op, "requestBody", "required") {
				f.add(route, "needs a body")
			}
			for _, param := range at[[]any](op, "parameters") {
				name := at[string](param, "in") + " " + at[string](param, "name")
				w.schema(route+" "+name, request, at[object](param, "schema"))
				if at[bool](param, "required") {
					f.add(route, "needs %s", name)
				}
			}
			for _, content := range at[object](op, "requestBody", "content") {
				w.schema(route+" body", request, at[object](content, "schema"))
			}
			for status, response := range at[object](op, "responses") {
				for mediaType, content := range at[object](response, "content") {
					f.add(route+" "+status, "sent as %s", mediaType)
					w.schema(route+" "+status, reply, at[object](content, "schema"))
				}
			}
		}
	}
}

func tools(f facts) {
	for _, toolset := range mcpserver.Toolsets() {
		for _, name := range toolsOf(toolset) {
			f.add("toolset "+toolset, "has %s", name)
		}
	}
	w := &walker{facts: f}
	for _, file := range testkit.Must(filepath.Glob(snapshots + "tools/*.json")) {
		tool := decode(testkit.ReadFile(file))
		w.schema(at[string](tool, "name")+" input", request, at[object](tool, "inputSchema"))
		w.schema(at[string](tool, "name")+" output", reply, at[object](tool, "outputSchema"))
	}
}

func toolsOf(toolset string) (names []string) {
	ctx := context.Background()
	server := httptest.NewServer(mcpserver.Handler(mcpserver.Options{Log: slog.New(slog.DiscardHandler)}))
	defer server.Close()
	host := mcp.NewClient(&mcp.Implementation{Name: "released"}, nil)
	session := testkit.Must(host.Connect(ctx, &mcp.StreamableClientTransport{Endpoint: server.URL + "?toolsets=" + toolset}, nil))
	defer session.Close()
	for _, tool := range testkit.Must(session.ListTools(ctx, nil)).Tools {
		names = append(names, tool.Name)
	}
	return names
}

// direction says who writes a value. What binds its writer is an offer to its reader.
type direction string

const (
	request direction = "request"
	reply   direction = "reply"
)

// walker describes JSON schemas. One that has a name is described once for each direction.
type walker struct {
	facts
	named object
}

func (w *walker) schema(subject string, as direction, s object) {
	if ref := at[string](s, "$ref"); ref != "" {
		w.add(subject, "is %s", path.Base(ref))
		w.byName(path.Base(ref), as)
		return
	}
	if s["type"] == nil {
		w.add(subject, "is JSON")
	} else {
		w.add(subject, "is %v", strings.TrimSpace(fmt.Sprint(s["type"], " ", at[string](s, "format"))))
	}
	if values := at[[]any](s, "enum"); values != nil {
		for _, value := range values {
			w.add(subject, "may be %s", testkit.Must(json.Marshal(value)))
		}
		if as == request {
			w.add(subject, "needs a listed value")
		}
	}
	for _, name := range at[[]any](s, "required") {
		w.add(subject, map[direction]string{request: "needs %s", reply: "always has %s"}[as], name)
	}
	for keyword, limit := range s {
		if as == request && (strings.HasPrefix(keyword, "min") || strings.HasPrefix(keyword, "max")) {
			w.add(subject, "needs %s = %s", keyword, testkit.Must(json.Marshal(limit)))
		} else if as == request && slices.Contains([]string{"pattern", "exclusiveMinimum", "exclusiveMaximum", "multipleOf", "uniqueItems", "const"}, keyword) {
			w.add(subject, "needs %s %v", keyword, limit)
		}
	}
	w.parts(subject, as, s)
}

func (w *walker) parts(subject string, as direction, s object) {
	for name, property := range at[object](s, "properties") {
		w.schema(subject+"."+name, as, property.(object))
	}
	for keyword, suffix := range map[string]string{"items": "[]", "additionalProperties": ".*"} {
		if inner := at[object](s, keyword); inner != nil {
			w.schema(subject+suffix, as, inner)
		}
	}
	for _, variant := range append(at[[]any](s, "anyOf"), at[[]any](s, "oneOf")...) {
		switch ref, title := at[string](variant, "$ref"), at[string](variant, "title"); {
		case ref != "":
			w.add(subject, "may be %s", path.Base(ref))
			w.byName(path.Base(ref), as)
		case title != "":
			w.schema(subject+"("+title+")", as, variant.(object))
		case as == request:
			w.add(subject, "may be %s", at[string](variant, "type"))
		default:
			w.add(subject, "needs its reader to take %s", at[string](variant, "type"))
		}
	}
}

func (w *walker) byName(name string, as direction) {
	if subject := string(as) + " " + name; w.facts[subject] == nil {
		w.schema(subject, as, at[object](w.named, name))
	}
}
