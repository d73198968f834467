package proc

import (
	"crypto/rand"
	"os"
	"strings"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

func TestExitSaysWhetherStandardErrorWasWritten(t *testing.T) {
	tests := []struct {
		name, script, output string
		wrote                bool
	}{
		{"nothing", "true", "", false},
		{"standard output alone", "echo a", "a\n", false},
		{"both keep their order", "echo a; echo b >&2; echo c; echo d >&2", "a\nb\nc\nd\n", true},
		{"a child's", "sh -c 'echo a >&2' | cat", "a\n", true},
		{"standard output by name", "echo a > /dev/stdout", "a\n", false},
		{"standard error by name", "echo a > /dev/stderr", "a\n", true},
		{"joined by the program", "{ echo a >&2; } 2>&1", "a\n", false},
		{"more than a pipe holds", "yes | head -n 100000", strings.Repeat("y\n", 100000), false},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			var output strings.Builder
			dir := t.TempDir()
			exit := testkit.Must(Start(Spec{
				Path: "/bin/sh", Args: []string{"sh", "-c", tt.script}, Dir: "/", Env: map[string]string{"PATH": "/usr/bin:/bin"},
				Marker: rand.Text(), Stdout: &output, PipeDir: dir,
			})).Wait()
			if exit.WroteStderr == nil || *exit.WroteStderr != tt.wrote || output.String() != tt.output {
				t.Errorf("got %+v and %.40q, want WroteStderr %v and %.40q", exit, output.String(), tt.wrote, tt.output)
			}
			if left := testkit.Must(os.ReadDir(dir)); len(left) > 0 {
				t.Errorf("%v was left behind", left)
			}
		})
	}
}
