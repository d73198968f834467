package sandbox

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

func TestConfinedWritesOnlyWhereItMay(t *testing.T) {
	b := newBox(t)
	b.outside(`echo old > ~/login; echo old > ~/other; ln -s ~/other out`)
	b.Writable = append(b.Writable, b.home+"/login", b.home+"/missing")
	b.run(`mkdir a b; echo new > a/file; ln a/file b/link; perl -e 'rename "a/file", "b/file" or die $!'; echo new > ~/login; echo > /dev/stderr`)
	testkit.Equal(t, "what it wrote", b.outside(`cat b/file ~/login`), "new\nnew")
	b.denies(`touch ~/new`, `echo > ~/other`, `echo > out`, `ln ~/other link`, `chmod 600 ~/other`, `rm ~/login`, `mv ~/project ~/moved`,
		`test -w /etc`, `test -w /run`, `test -w /proc/sys/kernel/core_pattern`)
}

func TestConfinedDirCanBeReadOnly(t *testing.T) {
	b := newBox(t)
	b.Writable, b.Protected = nil, []string{b.Dir + "/.claude"}
	testkit.Equal(t, "output", b.run(`ls -A; touch "$TMPDIR/x"`+"\n"+denied(`touch new`, `echo > file`)), "file")
}

func TestConfinedHasNoCapabilities(t *testing.T) {
	b := newBox(t)
	b.outside(`ln -s file link`)
	for _, protected := range []string{"/file", "/link"} { // A link is protected with a capability.
		b.Protected = []string{b.Dir + protected}
		testkit.Equal(t, "capabilities", b.run(`grep -E '^Cap(Prm|Eff|Amb)' /proc/self/status | cut -f2 | uniq`), "0000000000000000")
		b.denies(`umount file`, `umount ~/.longrein`, `mount -o remount,bind,rw file`, `unshare -Urm true`)
	}
}

func TestConfinedHasTemporaryFoldersOfItsOwn(t *testing.T) {
	b := newBox(t)
	others, tools := publicDir(t, ""), publicDir(t, "")
	testkit.WriteFile(t, tools+"/lib/tool", "#!/bin/sh\necho tool\n")
	b.outside(`cd ` + tools + `; mkdir bin; ln -s ../lib/tool bin/tool`)
	b.env["PATH"] += ":" + tools + "/bin"
	b.env["TMPDIR"] = others
	name := filepath.Base(b.top) + "-made"
	script := `tool; test ! -e ` + others + `; for dir in "$TMPDIR" /var/tmp /dev/shm; do mkdir $dir/` + name + `; done
		mkdir -p /tmp/locked/in; chmod 0 /tmp/locked`
	testkit.Equal(t, "output", b.run(script), "tool")
	b.run(script) // Nothing is left of the first run.
	for _, dir := range temporaryDirs() {
		testkit.Equal(t, "made in "+dir, testkit.Exists(dir+"/"+name), false)
	}
	testkit.Equal(t, "left in Scratch", len(testkit.Must(os.ReadDir(b.Scratch))), 0)
}

func TestConfinedCannotReadWhatIsHidden(t *testing.T) {
	b := newBox(t)
	b.outside(`mkdir -p ~/.longrein/worktrees/1 state/own; echo secret > ~/key; echo given > ~/.longrein/given`)
	project := b.Dir
	b.Dir = b.own + "/worktrees/1"
	b.Writable = append(b.Writable, b.Dir)
	b.Hidden = append(b.Hidden, b.home+"/key", b.home+"/missing", project+"/state/own")
	b.Readable = []string{b.own + "/given"}
	b.env["NAMED"] = b.own + "/config.toml"
	testkit.Equal(t, "output", b.run(`touch made; cat ../../given; ls ../..`), "given\ngiven\nworktrees")
	testkit.Equal(t, "made", testkit.Exists(b.Dir+"/made"), true)
	b.denies(`cat ../../config.toml`, `touch ../../new`, `cat ~/key`, `mv ~/project/state ~/project/moved`, `cat /proc/*/root"$NAMED" | grep secret`)
}

func TestConfinedChangesToAThrowawayFolderAreLost(t *testing.T) {
	b := newBox(t)
	agent := b.home + "/.agent"
	b.outside(`mkdir -p ~/.agent/data/history ~/.agent/cache; cd ~/.agent; for f in settings login state key cache/old data/old; do echo old > $f; done; ln -s state link`)
	b.Throwaway = []string{agent, b.home + "/.first-run"}
	b.Writable = append(b.Writable, agent+"/data/history", agent+"/login")
	b.Protected = []string{agent + "/settings", agent + "/hooks"}
	b.Hidden = append(b.Hidden, agent+"/key")
	output := b.run(`cd ~/.agent; cat settings link cache/old data/old; touch ~/.first-run/lock
		for f in login state lock cache/old cache/new data/new data/history/1; do echo new > $f; done; cat link; rm data/old
		` + denied(`echo > settings`, `rm settings`, `cat key`, `cat `+originals+agent+`/key`, `echo > `+originals+agent+`/state`))
	testkit.Equal(t, "output", output, "old\nold\nold\nold\nnew")
	testkit.Equal(t, "kept", b.outside(`cd ~/.agent; grep -rl new . ../.first-run | sort; cat data/old`), "./data/history/1\n./login\nold")
}

func TestConfinedCrowdedThrowawayFolderIsWholeAndTakesNewFiles(t *testing.T) {
	b := newBox(t)
	b.outside(fmt.Sprintf(`mkdir -p ~/.agent/a ~/.agent/z/deep; cd ~/.agent; truncate -s %d large; echo deep > z/deep/file; cd a; seq %d | xargs touch`,
		maxCopyBytes+1, 2*maxCopies))
	b.Throwaway = []string{b.home + "/.agent"}
	output := b.run(`cd ~/.agent; ls a | wc -l; cat a/* z/deep/file; wc -c < large; mkdir a/new z/new; rm large a/999`)
	testkit.Equal(t, "output", output, fmt.Sprintf("%d\ndeep\n%d", 2*maxCopies, maxCopyBytes+1))
	b.outside(`cd ~/.agent; test -f large; test -f a/999; test ! -e a/new`)
}

func TestConfinedAgreesWithMayWrite(t *testing.T) {
	b := newBox(t)
	b.outside(`mkdir ~/.agent ~/elsewhere kept; ln -s ~/new dangling; ln -s ~/elsewhere away; ln -s project ~/in; ln -s loop loop`)
	b.Protected, b.Throwaway = []string{b.Dir + "/kept", b.Dir + "/missing"}, []string{b.home + "/.agent"}
	b.Writable = append(b.Writable, b.home+"/login")
	for path, want := range map[string]bool{
		"file": true, b.Dir + "/new": true, b.home + "/in/new": true, b.home + "/.agent/lock": true, b.top + "-new": true,
		"kept/new": false, "missing": false, "dangling": false, "away/new": false, "away/../new": false, "../new": false,
		b.Dir + "2": false, b.own + "/new": false, b.home + "/login": false,
	} {
		testkit.Equal(t, "MayWrite of "+path, b.MayWrite(path), want)
		testkit.Equal(t, "a write to "+path, b.run(denied(`echo > `+path)) != "", want)
	}
	b.MayWrite("loop/file") // It returns.
}
