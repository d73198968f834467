//go:build linux

package e2e

import (
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/longrein/longrein/internal/testkit"
)

// Each script in testdata/script is one user's story at the command line. Besides
// testscript's own commands it has:
//
//	exits CODE ARG...   runs longrein, and checks its exit code
//	capture NAME        sets a variable to the last command's output
func TestScripts(t *testing.T) {
	testkit.Slow(t, "runs the built program")
	t.Parallel()
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			u := newUser(t, "")
			for name, value := range u.env {
				env.Setenv(name, value)
			}
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": func(ts *testscript.TestScript, _ bool, words []string) {
				got := "exit status 0"
				if err := ts.Exec("longrein", words[1:]...); err != nil {
					got = err.Error()
				}
				if got != "exit status "+words[0] {
					ts.Fatalf("%s, want %s", got, words[0])
				}
			},
			"capture": func(ts *testscript.TestScript, _ bool, words []string) {
				ts.Setenv(words[0], strings.TrimSpace(ts.ReadFile("stdout")))
			},
		},
	})
}
