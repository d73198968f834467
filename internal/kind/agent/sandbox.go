package agent

import (
	"cmp"
	"slices"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/wire"
)

// sandbox returns the sandbox that a task gets: the one that it asks for, or else
// the usual one, within the setting.
func (rt *runtime) sandbox(in *Input, usual string) (string, error) {
	ceiling, setting, err := config.Sandbox(rt.settings, rt.kind)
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
		return "", refuse.With(api.CodeForbidden, `input.sandbox: %s is more than the %s setting, %s, allows. `+
			`Leave it out; or the user can run "longrein config set %[2]s %[1]s".`, asked, setting, ceiling)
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
