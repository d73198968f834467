package codex

import (
	"maps"
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind/agent/codex/appserver"
)

// Naming a sandbox makes Codex drop the user's permission profile, and with it the
// paths that they have hidden. So for a user who has one, a task's Codex gets
// profiles of its own: each is a sandbox, narrowed by the user's rules.

func profileName(sandbox string) string { return "longrein-" + sandbox }

// taskProfiles returns those profiles by name, or nil if the user has no rules.
func taskProfiles(user *appserver.Settings) appserver.Object {
	rules, name := appserver.Object{}, user.Config.DefaultPermissions
	for range user.Config.Permissions { // A chain that is any longer is a loop.
		profile := user.Config.Permissions[name]
		inherit(rules, profile.Filesystem)
		name = profile.Extends
	}
	if len(rules) == 0 {
		return nil
	}
	return appserver.Object{
		profileName(api.SandboxReadOnly):       appserver.Object{"extends": ":read-only", "filesystem": withoutWrites(rules)},
		profileName(api.SandboxWorkspaceWrite): appserver.Object{"extends": ":workspace", "filesystem": withoutWrites(rules, ":workspace_roots", ":tmpdir", ":slash_tmp")},
	}
}

// inherit adds the parent's rules for the paths that have none yet.
func inherit(rules, parent appserver.Object) {
	for path, rule := range parent {
		within, isTable := rule.(appserver.Object)
		if rules[path] == nil && isTable {
			rules[path] = appserver.Object{}
		} else if rules[path] == nil && rule != nil {
			rules[path] = rule
		}
		if own, ok := rules[path].(appserver.Object); ok {
			inherit(own, within)
		}
	}
}

// withoutWrites makes each rule that allows writing allow only reading. In the places
// that the sandbox itself makes writable, it leaves such a rule out instead.
func withoutWrites(rules appserver.Object, writable ...string) appserver.Object {
	narrowed := appserver.Object{}
	for path, rule := range rules {
		within, isTable := rule.(appserver.Object)
		switch leave := slices.Contains(writable, path); {
		case isTable && leave:
			narrowed[path] = withoutWrites(within, slices.Collect(maps.Keys(within))...)
		case isTable:
			narrowed[path] = withoutWrites(within)
		case rule != "write":
			narrowed[path] = rule
		case !leave:
			narrowed[path] = "read"
		}
	}
	return narrowed
}
