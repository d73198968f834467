package sandbox

import (
	"os"
	"strconv"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/longrein/longrein/internal/git"
	"github.com/longrein/longrein/internal/testkit"
)

func (b *box) protect(names ...string) {
	for _, name := range names {
		b.Protected = append(b.Protected, b.Dir+"/"+name)
	}
}

// hold starts a tree that runs a script when its input ends, and waits until it is confined.
func (b *box) hold(script string) *tree {
	ready := b.Dir + "/ready"
	t := b.start("echo > ready; cat\n" + script)
	testkit.AwaitFile(b, ready)
	if err := os.Remove(ready); err != nil {
		b.Fatal(err)
	}
	return t
}

func TestConfinedCannotChangeWhatIsProtected(t *testing.T) {
	b := newBox(t)
	b.outside(`mkdir -p a/b docs real shut; touch a/b/settings docs/notes real/settings plain; chmod 555 shut
		ln -s docs/notes NOTES; ln -s real linked; ln -s nowhere dangling`)
	b.protect("file", "a/b/settings", "NOTES", "linked/settings", "dangling", "missing", "new/deep/settings", "plain/settings", "shut/settings")
	const list = `find . -printf '%p %y %l\n' | sort`
	before := b.outside(list)
	b.denies(`echo > file`, `rm file`, `mv file moved`, `ln file hard`, `chmod 600 file`,
		`echo > a/b/settings`, `mv a/b a/c`, `mv a z`,
		`echo > NOTES`, `rm NOTES`, `mv NOTES moved`, `ln -sfn file NOTES`, `mv docs moved`,
		`echo > linked/settings`, `rm linked`, `mv real moved`, `echo > dangling`, `rm dangling`,
		`echo > missing`, `touch missing/file`, `rmdir missing`, `echo > new/deep/settings`, `mv new moved`,
		`rm plain`, `chmod 755 shut; echo > shut/settings`)
	testkit.Equal(t, "the project", b.outside(list), before)
	b.run(`touch a/b/other docs/other linked/other new/other; test -L NOTES; cat NOTES`)
}

func TestConfinedCannotChangeGitsFiles(t *testing.T) {
	b := newBox(t)
	b.outside(`git init -q; git add .; git commit -qm first; git init -q ~/library; git -C ~/library commit -qm first --allow-empty
		for name in module absent; do git -c protocol.file.allow=always submodule -q add ~/library $name; done
		git commit -qm second; git submodule -q deinit absent; git init -q vendor/nested
		git config include.path ../included; git config 'includeIf.onbranch:other.path' ../later; git config -f included core.hooksPath hooks
		touch script; ln -s ../../script .git/hooks/pre-push`)
	b.Protected = git.OwnFiles(t.Context(), b.Dir, b.env)
	b.run(`echo two > file; touch module/new vendor/nested/new`)
	const look = `git status --short; git diff; git log --oneline`
	testkit.Equal(t, "what git says inside", b.run(look), b.outside(look))
	b.denies(`git commit -am third`, `git config a.b c`, `mv .git moved`, `echo > module/.git`, `touch .git/modules/module/new`, `git init absent`,
		`git -C vendor/nested config a.b c`, `mv vendor moved`, `echo > included`, `echo > later`, `mkdir -p hooks; touch hooks/pre-commit`, `echo > script`)
}

func TestConfinedCannotChangeTheRepositoryOfAWorktree(t *testing.T) {
	b := newBox(t)
	b.outside(`git init -q; git add .; git commit -qm first; git worktree add -q ~/.longrein/worktrees/1`)
	b.Dir = b.own + "/worktrees/1"
	b.Writable = append(b.Writable, b.Dir)
	b.Protected = git.OwnFiles(t.Context(), b.Dir, b.env)
	testkit.Equal(t, "status", b.run(`echo two > file; git status --short`), "M file")
	b.denies(`echo > .git`, `rm .git`, `git add file`, `git branch new`, `touch ~/project/.git/hooks/pre-commit`)
}

func TestConfinedPlaceholdersAreUnseenByGitAndGoAway(t *testing.T) {
	b := newBox(t)
	b.outside(`git init -q; mkdir -p sub/own; touch sub/file; git add .; git commit -qm first`)
	top := b.Dir
	b.Dir += "/sub"
	b.Writable, b.Protected = []string{b.Dir}, git.OwnFiles(t.Context(), b.Dir, b.env)
	b.protect(".claude", ".mcp.json", ".config/agent/settings", "own")
	const look = `git status --short --ignored -uall; git ls-files --others; git rev-parse --show-toplevel`
	running := b.hold(look + "\n" + denied(`git init`))
	testkit.Equal(t, "what git says outside", b.outside(`git add -A; `+look), top)
	_, output := running.finish()
	testkit.Equal(t, "what git says inside", output, top)
	testkit.Equal(t, "what is left", b.outside(`ls -A`), "file\nown")
}

func TestConfinedKeepsWhatTheUserPutInAPlaceholdersPlace(t *testing.T) {
	b := newBox(t)
	b.protect("filled", "replaced", "remade")
	running := b.hold("")
	b.outside(`echo mine > filled/settings; rmdir replaced remade; echo mine > replaced; mkdir remade`)
	running.finish()
	testkit.Equal(t, "what is left", b.outside(`cat filled/settings replaced; test -d remade; test ! -k filled`), "mine\nmine")
}

func TestConfinedTasksShareTheirPlaceholders(t *testing.T) {
	b := newBox(t)
	b.protect(".claude", "a/settings")
	first := b.hold("")
	b.Scratch += "-second"
	second := b.hold(denied(`mkdir -p .claude; touch .claude/settings`, `mkdir -p a; echo > a/settings`))
	first.finish()
	_, output := second.finish()
	testkit.Equal(t, "output", output, "")
	testkit.Equal(t, "what is left", b.outside(`ls -A`), "file")
}

func TestConfinedIsCleanedUpAfterACrash(t *testing.T) {
	b := newBox(t)
	b.protect(".claude")
	// A daemon that dies drops its locks, and does nothing else.
	crashed := func() *tree {
		running := b.hold("")
		dropLocksOn(t, b.Dir+"/.claude")
		return running
	}
	first, firstScratch := crashed(), b.Scratch
	b.Scratch += "-second"
	second := crashed()

	first.Stop()
	first.Wait()
	CleanUp(firstScratch)
	testkit.Equal(t, "left while a tree lives", b.outside(`ls -A`), ".claude\nfile")
	second.Stop()
	second.Wait()
	CleanUp(b.Scratch)
	testkit.Equal(t, "left at the end", b.outside(`ls -A; ls -A `+b.Scratch), "file")
	CleanUp(b.top + "/missing")
}

func dropLocksOn(t *testing.T, dir string) {
	for _, entry := range testkit.Must(os.ReadDir("/proc/self/fd")) {
		if target, _ := os.Readlink("/proc/self/fd/" + entry.Name()); target != dir {
			continue
		}
		if err := unix.Flock(testkit.Must(strconv.Atoi(entry.Name())), unix.LOCK_UN); err != nil {
			t.Fatal(err)
		}
	}
}
