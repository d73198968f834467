package appserver

import (
	"context"
	"fmt"
	"path/filepath"

	"golang.org/x/mod/semver"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/proc/which"
	"github.com/longrein/longrein/internal/refuse"
)

// MinVersion is the oldest Codex known to work. 0.160.0 takes no steer in the middle of a message.
const MinVersion = "0.163.0"

const howToUpgrade = `Upgrade it with "npm install -g @openai/codex@latest"`

// Find returns the Codex that a task with this environment would run.
func Find(settings *config.Config, env map[string]string) (string, error) {
	name, err := config.CodexBin.Get(settings)
	if err != nil {
		return "", err
	}
	// A relative entry on PATH must not find a "codex" that a task wrote into its project.
	path, err := which.Program(name, string(filepath.Separator), env)
	if err != nil {
		return "", refuse.Invalid("codex.bin", `%v. Install Codex with "npm install -g @openai/codex", or run "longrein config set codex.bin PATH".`, err)
	}
	return path, nil
}

// TooOld is the failure of a Codex that lacks what longrein needs.
func TooOld(evidence string) *api.Failure {
	return &api.Failure{
		Code:    api.FailCodexTooOld,
		Message: fmt.Sprintf("this Codex is too old: %s, and longrein needs %s or later. %s", evidence, MinVersion, howToUpgrade),
	}
}

// NotLoggedIn is the failure of a Codex that has no working login.
func NotLoggedIn(evidence string) *api.Failure {
	return &api.Failure{Code: api.FailNotLoggedIn, Message: evidence + `. Run "codex login", or mend the key that your Codex settings name`}
}

// Open begins the conversation, and checks that this Codex can work at all. It
// returns Codex's version, and an [api.Failure] if that is too old or Codex is
// not logged in.
func (s *Server) Open(ctx context.Context) (string, error) {
	version, err := s.initialize(ctx)
	if err != nil {
		return "", err
	}
	// A build from source is 0.0.0.
	if version != "" && version != "0.0.0" && semver.Compare("v"+version, "v"+MinVersion) < 0 {
		return version, TooOld("it is " + version)
	}
	// Without a login a turn would start, and fail only after its retries.
	var login struct {
		Account            *struct{}
		RequiresOpenaiAuth bool
	}
	if s.Call(ctx, "account/read", Object{}, &login) == nil && login.RequiresOpenaiAuth && login.Account == nil {
		return version, NotLoggedIn("Codex is not logged in")
	}
	return version, nil
}
