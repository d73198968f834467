//go:build linux

package e2e

import (
	"strings"
	"testing"
)

func TestBinaryOutputWithStandardErrorInItIsNoSuccess(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.shell("mkdir dir; seq 1000 > dir/numbers")
	const mixed = "standard error is mixed into it"

	for _, command := range []string{"tar czvf - dir", "tar cvf - dir"} {
		u.contains(u.exits(1, append([]string{"run", "--wait", "--"}, strings.Fields(command)...)...).stderr, mixed, "2>errors.log")
	}
	u.contains(u.shell("longrein run --wait -- tar czvf - dir > f 2> said || cat said"), mixed)
	id := u.sh("tar czvf - dir")
	u.contains(u.exits(1, "logs", "-f", id).stderr, mixed)
	u.contains(u.exits(1, "logs", id).stderr, mixed)

	// What the error advises gives a good file, as does a program with nothing to say.
	u.contains(u.shell("longrein run --wait -- sh -c 'tar czvf - dir 2>errors.log' > f && tar tzf f"), "dir/numbers")
	u.contains(u.shell("longrein run --wait -- tar czf - dir > f && tar tzf f"), "dir/numbers")
	u.contains(u.shell("longrein logs "+id+" > both 2>&1 && echo asked for"), "asked for")
	latin1 := u.exits(0, "run", "--wait", "--", "sh", "-c", `printf 'caf\351\n'; echo warning >&2; echo end`)
	u.equal("text from both streams", latin1.stdout, "caf\xe9\nwarning\nend\n")
}
