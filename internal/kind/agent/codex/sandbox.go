package codex

import (
	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind/agent/codex/appserver"
)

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
