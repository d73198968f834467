package codex

import (
	"cmp"
	"slices"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/kind/agent"
	"github.com/longrein/longrein/internal/kind/agent/codex/appserver"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/wire"
)

// sandbox returns the sandbox that a task gets: the one that it asks for, or else
// the usual one, within the setting.
func (d driver) sandbox(in *agent.Input, usual string) (string, error) {
	ceiling, err := config.CodexSandbox.Get(d.settings)
	asked := strings.ReplaceAll(strings.ToLower(strings.TrimSpace(in.Sandbox)), "_", "-")
	switch {
	case err != nil:
		return "", err
	case asked != "" && !slices.Contains(wire.Sandboxes(), asked):
		return "", refuse.Invalid("input.sandbox", "no sandbox %.40q; use one of %s", in.Sandbox, strings.Join(wire.Sandboxes(), ", "))
	case in.Review != nil && cmp.Or(asked, api.SandboxReadOnly) != api.SandboxReadOnly:
		return "", refuse.Invalid("input.sandbox", "a review is always read-only; leave sandbox out")
	case in.Review != nil:
		return api.SandboxReadOnly, nil
	case asked != "" && lesser(asked, ceiling) != asked:
		return "", refuse.With(api.CodeForbidden, `input.sandbox: %s is more than the codex.sandbox setting, %s, allows. `+
			`Leave it out; or the user can run "longrein config set codex.sandbox %[1]s".`, asked, ceiling)
	}
	return lesser(cmp.Or(asked, usual), ceiling), nil
}

// lesser returns the sandbox that allows less.
func lesser(a, b string) string {
	if slices.Index(wire.Sandboxes(), a) < slices.Index(wire.Sandboxes(), b) {
		return a
	}
	return b
}

// sandboxPolicy keeps the user's own choices for the workspace-write sandbox.
func sandboxPolicy(sandbox string, user *appserver.Settings) appserver.Object {
	own := user.Config.WorkspaceWrite
	switch sandbox {
	case api.SandboxFullAccess:
		return appserver.Object{"type": "dangerFullAccess"}
	case api.SandboxWorkspaceWrite:
		return appserver.Object{
			"type": "workspaceWrite", "writableRoots": append([]string{}, own.WritableRoots...), "networkAccess": own.NetworkAccess,
			"excludeSlashTmp": own.ExcludeSlashTmp, "excludeTmpdirEnvVar": own.ExcludeTmpdirEnvVar,
		}
	default:
		return appserver.Object{"type": "readOnly"}
	}
}
