//go:build linux || darwin

package sandbox

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

func TestSeatbeltProfile(t *testing.T) {
	top := filepath.Join(testkit.Must(filepath.EvalSymlinks(t.TempDir())), `odd") (allow default`)
	testkit.WriteFile(t, top+"/own/tree/a/settings", "")
	testkit.WriteFile(t, top+"/own/tree/NOTES", "")
	testkit.WriteFile(t, top+"/own/task/tmp/file", "")
	dir := top + "/own/tree"
	if err := os.Symlink("NOTES", dir+"/link"); err != nil {
		t.Fatal(err)
	}
	args := seatbeltArgs(Policy{
		Dir: dir, Writable: []string{dir}, Hidden: []string{top + "/own"}, Scratch: top + "/own/task",
		Protected: []string{dir + "/a/settings", dir + "/link", dir + "/missing/settings"},
	}, top+"/own/task/tmp", top+"/own/supervisor")

	text := args[len(args)-1]
	testkit.Equal(t, "the option before the profile", args[len(args)-2], "-p")
	testkit.Equal(t, "a path is in the profile", strings.Contains(text, "odd"), false)
	testkit.Equal(t, "its closing brackets", strings.Count(text, ")"), strings.Count(text, "("))
	rules, ok := strings.CutPrefix(text, seatbeltBase)
	testkit.Equal(t, "it begins with the base", ok, true)
	for option := range slices.Chunk(args[:len(args)-2], 2) {
		testkit.Equal(t, "an option", option[0], "-D")
		name, path, _ := strings.Cut(option[1], "=")
		rules = strings.ReplaceAll(rules, `(param "`+name+`")`, strings.TrimPrefix(path, top))
	}
	testkit.Equal(t, "rules", strings.Split(strings.TrimSpace(rules), "\n"), []string{
		"(deny file-read* file-write* (subpath /own))",
		"(allow file-read* (subpath /own/supervisor))",
		"(deny file-write* (subpath /own/supervisor))",
		"(deny file-read* file-write* (subpath /own/task))",
		"(allow file-read* file-write* (subpath /own/task/tmp))",
		"(allow file-read* file-write* (subpath /own/tree))",
		"(allow file-read* (subpath /own/tree/NOTES))",
		"(deny file-write* (subpath /own/tree/NOTES))",
		"(allow file-read* (subpath /own/tree/a/settings))",
		"(deny file-write* (subpath /own/tree/a/settings))",
		"(allow file-read* (subpath /own/tree/missing/settings))",
		"(deny file-write* (subpath /own/tree/missing/settings))",
		"(allow file-read-metadata (literal /own))",
		"(allow file-read-metadata (literal /own/task))",
		"(deny file-write-unlink (literal /own/tree))",
		"(deny file-write-unlink (literal /own/tree/a))",
		"(deny file-write-unlink (literal /own/tree/link))",
		"(deny file-write-create (literal /own/tree/missing))",
		"(allow network-bind network-inbound network-outbound (subpath /own/task/tmp))",
	})
}
