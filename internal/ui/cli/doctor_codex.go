package cli

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/git"
	"github.com/longrein/longrein/internal/kind/agent/codex/appserver"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/text/redact"
)

const probeTimeout = 30 * time.Second

// checkCodex starts the Codex that a task submitted from here would run, and
// makes the checks that the task would.
func (a *app) checkCodex(ctx context.Context) []check {
	const install = "npm install -g @openai/codex@latest"
	bin, err := config.CodexBin.Get(a.settings())
	if err != nil {
		return []check{{Name: "codex.bin", Status: checkSkipped, Detail: "the setting cannot be read"}}
	}
	env := proc.Environ()
	path, err := appserver.Find(a.settings(), env)
	if err != nil {
		// Only codex tasks need it, so it is broken only for someone who has named one.
		missing := check{Name: "codex.bin", Status: checkWarning, Detail: strings.TrimPrefix(err.Error(), "codex.bin: "), Fix: install}
		if bin != config.CodexBin.Default {
			missing.Status, missing.Fix = checkBroken, "longrein config set codex.bin PATH"
		}
		return []check{missing}
	}

	version, err := probeCodex(ctx, path, string(a.home), env)
	found := check{Name: "codex.bin", Status: checkOK, Detail: strings.TrimSpace(path + " " + version)}
	login := check{Name: "codex login", Status: checkOK, Detail: "logged in, or its provider needs no login"}
	if failure, ok := errors.AsType[*api.Failure](err); ok && failure.Code == api.FailNotLoggedIn {
		login.Status, login.Detail, login.Fix = checkBroken, "Codex is not logged in", "codex login"
	} else if err != nil {
		found.Status, found.Detail, found.Fix = checkBroken, path+": "+redact.Env(err.Error(), env), install
		login.Status, login.Detail = checkSkipped, "Codex does not work"
	}
	return append([]check{found, login}, checkGit(ctx, env)...)
}

// checkGit speaks up only for a git that Codex tasks would refuse to run.
func checkGit(ctx context.Context, env map[string]string) []check {
	if err := git.CheckVersion(ctx, env); errors.Is(err, git.ErrTooOld) {
		return []check{{Name: "git", Status: checkWarning, Detail: err.Error() + ". Put a newer git first on your PATH"}}
	}
	return nil
}

func probeCodex(ctx context.Context, path, dir string, env map[string]string) (version string, err error) {
	server, err := appserver.Start(path, dir, env, rand.Text())
	if err != nil {
		return "", err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, probeTimeout, errors.New("it did not answer within 30 s"))
	defer cancel()
	version, err = server.Open(ctx)
	server.Kill()
	if errors.Is(err, appserver.ErrExited) {
		err = errors.New("it exited at once. " + server.Stderr())
	}
	return version, err
}
