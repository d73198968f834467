//go:build unix

package home

import (
	"errors"
	"io/fs"
	"os"
	"testing"
)

func TestEnsureClosesOnlyADirectoryThatIsAllOurs(t *testing.T) {
	for file, want := range map[string]fs.FileMode{"config.toml": 0o700, "models.toml": 0o700, "longrein.db": 0o700, "notes.txt": 0o755} {
		dir := Dir(t.TempDir())
		if err := errors.Join(os.Chmod(string(dir), 0o755), os.WriteFile(dir.file(file), nil, 0o600), dir.Ensure()); err != nil {
			t.Fatal(err)
		}
		if info, _ := os.Stat(string(dir)); info.Mode().Perm() != want {
			t.Errorf("with %s, its mode is %v, want %v", file, info.Mode().Perm(), want)
		}
	}
}
