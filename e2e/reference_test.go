//go:build linux

package e2e

import (
	"encoding/json"
	"testing"

	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/ui/cli"
	"github.com/longrein/longrein/internal/ui/manual"
	"github.com/longrein/longrein/internal/ui/mcpserver"
)

// It is not parallel, since building the command tree sets cobra's globals.
func TestReferencePagesMatchTheirSnapshots(t *testing.T) {
	u := newUser(t, "")
	u.run("list")
	var sets []manual.Toolset
	for _, name := range mcpserver.Toolsets() {
		described := testkit.Must(json.Marshal(mcpserver.Reference(name)))
		sets = append(sets, manual.Toolset{Name: name, Tools: decode[[]manual.Tool](t, string(described))})
	}
	for name, page := range map[string]string{
		"commands": manual.Commands(cli.Commands()),
		"settings": manual.Settings(config.All()),
		"tools":    manual.Tools(sets, "cancel_task"),
		"http":     manual.HTTP(decode[manual.OpenAPI](t, u.answers(200, "GET /openapi.json", ""))),
	} {
		u.lacks(page, u.root)
		snapshotText(t, "../docs/reference/"+name+".md", page)
	}
}
