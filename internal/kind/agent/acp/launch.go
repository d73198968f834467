package acp

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/git"
	"github.com/longrein/longrein/internal/kind/agent/acp/catalog"
	"github.com/longrein/longrein/internal/kind/agent/acp/link"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/sandbox"
)

func (s *session) confined() bool { return s.turn.Sandbox != api.SandboxFullAccess }

// asks reports whether a person approves the agent's tools. In the sandbox they need no approval.
func (s *session) asks() bool { return s.turn.Input.Ask && !s.confined() }

// start starts the agent. Call release once its tree has ended.
func (s *session) start(ctx context.Context) (release func(), err error) {
	place := catalog.Place{Dir: s.turn.Dir, Env: s.turn.Env, Confined: s.confined(), Asks: s.asks(), BudgetUSD: s.turn.Budget()}
	spec, err := s.command(place)
	if err != nil {
		return nil, err
	}
	release = func() {}
	if s.confined() {
		spec, release, err = s.confine(ctx, place, spec)
		if err != nil {
			return nil, err
		}
	}
	s.link, err = link.Start(spec, s)
	if err != nil {
		release()
		return nil, err
	}
	return release, nil
}

func (s *session) command(place catalog.Place) (proc.Spec, error) {
	path, err := s.profile.Find(s.turn.Env)
	if err != nil {
		return proc.Spec{}, err
	}
	launch := catalog.Launch{Args: slices.Concat([]string{path}, s.profile.Command[1:]), Env: map[string]string{}}
	maps.Copy(launch.Env, s.turn.Env)
	if s.profile.Prepare != nil {
		s.profile.Prepare(place, &launch)
	}
	if s.turn.Input.Model != "" && s.profile.ModelFlag != "" {
		launch.Args = append(launch.Args, s.profile.ModelFlag+"="+s.turn.Input.Model)
	}
	s.meta = launch.SessionMeta
	s.turn.Env = launch.Env // A secret that was added is kept out of the transcript too.
	// No grace: by the time that the tree is ended, the agent has had its chance to exit.
	return proc.Spec{Path: path, Args: launch.Args, Dir: s.turn.Dir, Env: launch.Env, Marker: s.turn.Marker}, nil
}

func (s *session) confine(ctx context.Context, place catalog.Place, spec proc.Spec) (confined proc.Spec, release func(), err error) {
	s.policy, err = s.policyFor(ctx, place)
	if err != nil {
		return spec, nil, err
	}
	releaseStandIns := func() {}
	if s.turn.Sandbox == api.SandboxWorkspaceWrite {
		releaseStandIns = addStandIns(place.Dir, s.profile.NotFolders)
	}
	confined, releaseSandbox, err := sandbox.Confine(ctx, s.policy, spec)
	if err != nil {
		releaseStandIns()
		return spec, nil, err
	}
	return confined, func() {
		releaseSandbox()
		releaseStandIns()
	}, nil
}

// CleanUp implements [agent.Cleaner].
func (d driver) CleanUp(dir string) { removeStandIns(dir, d.profile.NotFolders) }

// policyFor returns what the agent may do with files, and makes the folders for its history.
func (s *session) policyFor(ctx context.Context, place catalog.Place) (sandbox.Policy, error) {
	files := s.profile.Files(place)
	for _, dir := range files.History {
		if err := os.MkdirAll(dir, 0o700); err != nil {
			return sandbox.Policy{}, err
		}
	}
	policy := sandbox.Policy{
		Dir: place.Dir, Scratch: s.turn.Scratch,
		Writable:  slices.Concat(files.History, files.Login),
		Throwaway: files.Homes,
		Protected: files.Obeyed,
		Hidden:    []string{string(s.home), s.home.Socket()},
	}
	policy.Protected = append(policy.Protected, git.OwnFiles(ctx, place.Dir, place.Env)...)
	if s.turn.Sandbox == api.SandboxWorkspaceWrite {
		policy.Writable = append(policy.Writable, place.Dir)
		for _, name := range files.Project {
			policy.Protected = append(policy.Protected, filepath.Join(place.Dir, name))
		}
	}
	return policy, nil
}
