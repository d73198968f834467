//go:build unix

package git

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

// attempt runs a script as a task's attempt would, and returns what the task has changed.
func (p *project) attempt(earlier Span, script string) Span {
	p.Helper()
	s := p.snapshots()
	base := testkit.Must(s.Begin(p.Context(), earlier))
	p.shell(p.top, script)
	span := testkit.Must(s.Compare(p.Context(), base))
	if err := Close(s.dir, span); err != nil {
		p.Fatal(err)
	}
	if afterCrash := testkit.Must(s.Compare(p.Context(), base)); afterCrash != span {
		p.Errorf("once closed, it gives %v and not %v", afterCrash, span)
	}
	return span
}

// check compares a span's files, and applies its diff to the copy "before" to get the project.
func (p *project) check(span Span, want string) {
	p.Helper()
	s := p.snapshots()
	if got := strings.Join(testkit.Must(s.Changed(p.Context(), span)), " "); got != want {
		p.Errorf("changed files = %.300s, want %.300s", got, want)
	}
	testkit.WriteFile(p, p.home+"/patch", testkit.Must(s.Diff(p.Context(), span)))
	p.shell(p.home+"/before", "test ! -s ../patch || git apply ../patch; diff -r -x .git . ../project")
}

func TestDiffOfFilesThatWereUntracked(t *testing.T) {
	testkit.Slow(t, "runs git hundreds of times")
	tests := []struct{ name, script, want string }{
		{"left alone", "touch u/a", ""},
		{"edited", "echo more >> u/a; echo more >> crlf; echo x > empty", "crlf empty u/a"},
		{"edited, with its size and time kept", "cp -p u/a ../ref; echo A > u/a; touch -r ../ref u/a", "u/a"},
		{"deleted and moved", "rm u/a; mv u/b b; rmdir u", "b u/a u/b"},
		{"made a program", "chmod +x u/a", "u/a"},
		{"a link pointed elsewhere", "ln -sf u/b link", "link"},
		{"a file made a folder", "rm empty; mkdir empty; echo x > empty/x", "empty empty/x"},
		{"a folder made a link", "mv u v; ln -s v u", "u u/a u/b v/a v/b"},
		{"committed", "echo more >> u/b; git add .; git commit -qm all", "u/b"},
		{"ignored", "echo u >> .gitignore; echo more >> u/b", ".gitignore u/b"},
	}
	eachGit(t, func(t *testing.T, git string) {
		for _, test := range tests {
			t.Run(test.name, func(t *testing.T) {
				t.Parallel()
				p := newProject(t, git)
				p.shell(p.top, `mkdir u; echo a > u/a; echo b > u/b; printf 'a\r\n' > crlf; touch empty; ln -s file link; cp -a . ../before`)
				p.check(p.attempt(Span{}, test.script), test.want)
			})
		}
	})
}

func TestDiffSpansAttemptsAndLeavesOutWhatCameBetween(t *testing.T) {
	p := newProject(t, usualGit())
	p.shell(p.top, `for f in first second theirs gone; do echo $f > $f; done; cp -a . ../before`)
	span := p.attempt(Span{}, "echo 1 >> first; echo 1 > new; echo 1 >> file; rm gone")
	for _, dir := range []string{p.top, p.home + "/before"} {
		p.shell(dir, "echo x >> theirs; echo x > also-theirs; echo x >> sub/file")
	}
	p.check(p.attempt(span, "echo 2 >> second; echo 2 >> new"), "file first gone new second")
}

func TestFilteredFileThatWasUntrackedIsNotShown(t *testing.T) {
	p := newProject(t, usualGit())
	p.shell(p.top, "git config filter.crypt.clean false; echo 'secret filter=crypt' > .gitattributes; echo plaintext > secret")
	diff := testkit.Must(p.snapshots().Diff(t.Context(), p.attempt(Span{}, "echo plaintext >> secret")))
	if strings.Contains(diff, "plaintext") || !strings.Contains(diff, "-[a large or filtered file: 10 bytes") {
		t.Errorf("the diff is:\n%s", diff)
	}
}

func TestManyFilesLeaveNoCopyUnlessTheyChange(t *testing.T) {
	testkit.Slow(t, "runs git hundreds of times")
	eachGit(t, func(t *testing.T, git string) {
		p := newProject(t, git)
		p.shell(p.top, fmt.Sprintf("mkdir many; seq %d | split -l 1 -a 3 - many/; cp -a . ../before", manyFiles))
		span := p.attempt(Span{}, "echo x >> many/aaa")
		p.check(span, "many/aaa")
		var size int64
		_ = filepath.WalkDir(p.home+"/snapshots", func(path string, _ fs.DirEntry, _ error) error {
			size += stampOf(path).Size
			return nil
		})
		if size > 2000 {
			t.Errorf("the snapshots keep %d bytes", size)
		}

		moved := p.attempt(Span{}, "mv many other")
		p.check(moved, strings.Join(strings.Fields(p.shell(p.top, "for d in many other; do ls other | sed s,^,$d/,; done")), " "))
	})
}
