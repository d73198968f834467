package upload

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/wire"
)

// folder is a directory of a test, with the environment in which git reads it.
type folder struct {
	t   *testing.T
	dir string
	env map[string]string
}

func newFolder(t *testing.T, files map[string]string) folder {
	f := folder{t, t.TempDir(), map[string]string{"PATH": os.Getenv("PATH"), "HOME": t.TempDir(), "GIT_CONFIG_NOSYSTEM": "1"}}
	for name, text := range files {
		testkit.WriteFile(t, filepath.Join(f.dir, name), text)
	}
	return f
}

func (f folder) git(args ...string) {
	cmd := exec.Command("git", args...)
	cmd.Dir, cmd.Env = f.dir, []string{"HOME=" + f.env["HOME"], "GIT_CONFIG_NOSYSTEM=1"}
	testkit.Must(cmd.Output())
}

func (f folder) list(below string) (Source, error) {
	return Path(f.t.Context(), filepath.Join(f.dir, below), "top", f.env)
}

func (f folder) lists(below, want string) {
	f.t.Helper()
	source, err := f.list(below)
	var got []string
	for _, part := range source.parts {
		got = append(got, strings.TrimPrefix(part.title, "top/"))
	}
	if text := fmt.Sprint(got, " ", source.passedOver); text != want || err != nil {
		f.t.Errorf("%q gives %s and %v, want %s", below, text, err, want)
	}
}

func (f folder) refuses(below, want string) {
	f.t.Helper()
	if _, err := f.list(below); !strings.Contains(fmt.Sprint(err), want) {
		f.t.Errorf("%q gives %v, want %q", below, err, want)
	}
}

func TestFolderIsReadAsGitListsIt(t *testing.T) {
	f := newFolder(t, map[string]string{
		".gitignore": "*.log\r\nbuild/\n", ".env": "KEY=1", ".cache/a": "a", ".cache/b": "b",
		"README.md": "Hello", "run.log": "x", "build/out.txt": "x", "build/more/out.txt": "x",
		"docs/.gitignore": "!kept.log", "docs/kept.log": "x", "docs/lost.log": "x", "docs/é b.txt": "x",
		"logo.png": "\x89PNG\x00", "logo.SVG": "<svg/>", "a.PDF": "%PDF-\x00", "a.docx": "PK\x00", "~$a.docx": "\x00", "wide.txt": "\xff\xfeh\x00",
		"blank.txt": " \n", "none.txt": "",
	})
	const files, counts = "README.md a.PDF a.docx docs/kept.log docs/é b.txt", "map[binary:3 empty:2 hidden:5 ignored:"
	f.lists(".", "["+files+" wide.txt] "+counts+"4]")

	f.git("init", "-q")
	f.git("add", "-f", "run.log")
	f.lists(".", "["+files+" run.log wide.txt] "+counts+"3]")
	f.lists("docs", "[kept.log é b.txt] map[hidden:1 ignored:1]")
	f.lists("build", "[more/out.txt out.txt] map[]")
	f.lists(".cache", "[a b] map[]")
}

func TestFileWithOnlyAByteOrderMarkIsEmpty(t *testing.T) {
	f := newFolder(t, map[string]string{
		"a": "\xef\xbb\xbfa", "utf-8": "\xef\xbb\xbf", "utf-16le": "\xff\xfe\r\x00\n\x00", "utf-16be": "\xfe\xff\x00 ",
	})
	f.lists(".", "[a] map[empty:3]")
}

// A title is what makes a file one source, so of two with the same, a collection would keep only one.
func TestNoTwoFilesShareATitle(t *testing.T) {
	f := newFolder(t, map[string]string{"a  b": "1", "a b": "2"})
	f.lists(".", "[a  b] map[unreadable:1]")

	f = newFolder(t, nil)
	for _, name := range []string{"\xe4\xe0.txt", "\xed\xee.txt"} { // as an archive from Windows leaves them
		if err := os.WriteFile(filepath.Join(f.dir, name), []byte("x"), 0o600); err != nil {
			t.Skip(err)
		}
	}
	f.lists(".", "[%E4%E0.txt %ED%EE.txt] map[]")
	if got := TitleOf("é\xe4"); !strings.HasSuffix(got, "/é%E4") {
		t.Errorf("a file that is named by itself has the title %q", got)
	}
}

func TestRepositoryWithinHasItsOwnRules(t *testing.T) {
	f := newFolder(t, map[string]string{".gitignore": "*.log", "inner/.gitignore": "*.tmp", "inner/a.log": "x", "inner/a.tmp": "x"})
	f.git("init", "-q", "inner")
	f.lists(".", "[inner/a.log] map[hidden:2 ignored:1]")
}

func TestLinkNeverLeadsOutOfAFolder(t *testing.T) {
	f := newFolder(t, map[string]string{"outside/secret": "x", "in/sub/a": "a"})
	for name, target := range map[string]string{"file": "../outside/secret", "dir": "../outside", "loop": ".", "broken": "nowhere"} {
		if err := os.Symlink(target, filepath.Join(f.dir, "in", name)); err != nil {
			t.Skip(err)
		}
	}
	f.lists("in", "[sub/a] map[link:4]")

	listed, sub := testkit.Must(f.list("in")), filepath.Join(f.dir, "in", "sub")
	testkit.WriteFile(t, filepath.Join(f.dir, "outside", "a"), "x")
	if os.RemoveAll(sub) != nil || os.Symlink("../outside", sub) != nil {
		t.Fatal("the directory was not replaced")
	}
	if _, _, err := listed.parts[0].Input(api.ContextInput{}); err == nil {
		t.Error("a link that was made after the listing was followed")
	}
}

func TestFileThatIsTooLargeIsNamed(t *testing.T) {
	f := newFolder(t, map[string]string{"a": "a", "large.txt": strings.Repeat("x", headBytes)})
	if err := os.Truncate(filepath.Join(f.dir, "large.txt"), wire.MaxSourceBytes+1); err != nil {
		t.Fatal(err)
	}
	f.lists(".", "[a] map[unreadable:1]")
	if got := fmt.Sprint(testkit.Must(f.list(".")).unreadable); !strings.Contains(got, "large.txt was not read: it is over the limit") {
		t.Error(got)
	}
}

func TestFolderWithNothingToReadIsRefused(t *testing.T) {
	newFolder(t, nil).refuses(".", "is an empty folder")
	f := newFolder(t, map[string]string{"logs/a.log": "x", ".gitignore": "*.log"})
	f.refuses(".", "only 2 files: 1 hidden, 1 ignored")
	f.git("init", "-q")
	f.refuses("logs", "only 1 file: 1 ignored")

	f.env["PATH"] = t.TempDir()
	f.refuses(".", "Install git")
	f.lists("logs", "[a.log] map[]")
}
