package launch

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
)

// goRun matches where "go run" keeps a program: its work directory, or the build cache.
var goRun = regexp.MustCompile(`/go-build\d+/b\d+/|/[0-9a-f]{64}-d/`)

// Program returns the path by which other programs should start this one. It
// prefers an entry on PATH, since a package manager's link outlasts an upgrade
// and the file behind it does not.
func Program() (string, error) {
	path, err := os.Executable()
	if err != nil {
		return "", fmt.Errorf("find this program: %w", err)
	}
	if goRun.MatchString(filepath.ToSlash(path)) {
		return "", fmt.Errorf(`%s is a temporary file of "go run". Run "go install ./cmd/longrein", and repeat this with the installed longrein`, path)
	}
	self, err := os.Stat(path)
	if err != nil {
		return "", fmt.Errorf("find this program: %w", err)
	}
	for _, dir := range filepath.SplitList(os.Getenv("PATH")) {
		for _, name := range []string{"longrein", "longrein.exe"} {
			entry := filepath.Join(dir, name)
			if info, err := os.Stat(entry); err == nil && filepath.IsAbs(entry) && os.SameFile(self, info) {
				return entry, nil
			}
		}
	}
	return path, nil
}
