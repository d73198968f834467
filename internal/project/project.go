// Package project keeps a user's defaults for each repository. They are in longrein's home,
// since nothing in a repository may choose a command that runs.
package project

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"

	"github.com/gofrs/flock"

	"github.com/longrein/longrein/internal/files/durable"
	"github.com/longrein/longrein/internal/files/safepath"
	"github.com/longrein/longrein/internal/git"
	"github.com/longrein/longrein/internal/install/home"
)

// Project is a repository, with all its work trees.
type Project struct {
	// Path is its main work tree.
	Path string

	home   home.Dir
	gitDir string
}

// Find returns the project that holds dir.
func Find(ctx context.Context, own home.Dir, dir string, env map[string]string) (Project, error) {
	repo, err := git.Open(ctx, dir, env)
	if err != nil {
		return Project{}, err
	}
	return Project{Path: safepath.Resolve(repo.Main()), home: own, gitDir: safepath.Resolve(repo.CommonDir())}, nil
}

// SettingsFor returns those of the project that holds dir. It runs no git while no project has any.
func SettingsFor(ctx context.Context, own home.Dir, dir string, env map[string]string) (Settings, error) {
	all, err := read(own)
	if err != nil || len(all) == 0 {
		return Settings{}, err
	}
	p, err := Find(ctx, own, dir, env)
	return all[p.keyIn(all)], err
}

// Settings returns the project's.
func (p Project) Settings() (Settings, error) {
	all, err := read(p.home)
	return all[p.keyIn(all)], err
}

// Set gives a setting new values, or with none removes it. It returns the project's settings.
func (p Project) Set(name string, values ...string) (Settings, error) {
	if err := p.home.Ensure(); err != nil {
		return Settings{}, err
	}
	lock := flock.New(p.home.ConfigLock())
	if err := lock.Lock(); err != nil {
		return Settings{}, err
	}
	defer lock.Close()

	all, err := read(p.home)
	if err != nil {
		return Settings{}, err
	}
	key := p.keyIn(all)
	settings := all[key]
	if err := settings.set(name, values); err != nil {
		return Settings{}, err
	}
	all[key] = settings
	if settings.Empty() {
		delete(all, key)
	}
	encoded, err := json.MarshalIndent(all, "", "  ")
	if err != nil {
		return Settings{}, err
	}
	return settings, durable.Replace(p.home.Projects(), append(encoded, '\n'))
}

// keyIn compares folders rather than names, so letter case and second mounts do not make two projects of one.
func (p Project) keyIn(all map[string]Settings) string {
	own, err := os.Stat(p.gitDir)
	if _, listed := all[p.gitDir]; listed || err != nil {
		return p.gitDir
	}
	for _, key := range slices.Sorted(maps.Keys(all)) {
		if other, err := os.Stat(key); err == nil && os.SameFile(own, other) {
			return key
		}
	}
	return p.gitDir
}

// read returns the settings of every project, by its git folder.
func read(own home.Dir) (map[string]Settings, error) {
	var all map[string]Settings
	encoded, err := os.ReadFile(own.Projects())
	if err == nil {
		err = json.Unmarshal(encoded, &all)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("the projects' settings in %s cannot be read: %w. Mend the file, or delete it", own.Projects(), err)
	}
	if all == nil {
		all = map[string]Settings{}
	}
	return all, nil
}
