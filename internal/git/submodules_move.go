package git

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// ownSubmodule opens one that is still at the commit that it was given, and whose repository is kept in r's. It is nil for any other.
func (r *Repo) ownSubmodule(ctx context.Context, path string) *Repo {
	top := filepath.Join(r.Top, path)
	if !newFolders(r.Top).linkFree(filepath.Join(path, ".git")) || !r.stillAsCheckedOut(ctx, path) {
		return nil
	}
	sub, err := Open(ctx, top, r.env)
	if err != nil || sub.Top != top || !strings.HasPrefix(sub.gitDir, filepath.Join(r.gitDir, "modules")+string(filepath.Separator)) {
		return nil
	}
	return sub
}

// moveSubmodule checks another commit out, and keeps what a set-up has built there. It returns nil if
// that would overwrite an edit, or the user's copy lacks the commit.
func (r *Repo) moveSubmodule(ctx context.Context, path, commit string) *Repo {
	sub := r.ownSubmodule(ctx, path)
	if sub == nil {
		return nil
	}
	if _, err := sub.withIdentity(ctx).run(ctx, "", "checkout", "--quiet", "--detach", "--no-recurse-submodules", "--no-overwrite-ignore", commit, "--"); err != nil {
		return nil
	}
	return sub
}

// dropSubmodule removes one that the index no longer has, unless somebody has worked in it.
func (f *Furnishing) dropSubmodule(ctx context.Context, r *Repo, path string) error {
	sub := r.ownSubmodule(ctx, path)
	disposable, err := f.own.disposable()
	if sub == nil || err != nil || !disposable.sameBelow(f.own.Top, f.pathOf(r, path)+"/") {
		return err
	}
	repository := ".git" + filepath.ToSlash(strings.TrimPrefix(sub.gitDir, f.own.gitDir)) + "/"
	for name, file := range f.own.modulesInventory() {
		if strings.HasPrefix(name, repository) && !disposable.has(name, file) {
			return nil
		}
	}
	return errors.Join(os.RemoveAll(sub.Top), os.RemoveAll(sub.gitDir))
}
