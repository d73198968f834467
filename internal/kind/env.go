package kind

import (
	"slices"
	"strings"

	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/refuse"
)

// inherited is what a task gets of the daemon's environment when its caller sent none.
var inherited = []string{
	"PATH", "HOME", "USER", "LOGNAME", "SHELL", "LANG", "LC_ALL", "TZ", "TMPDIR", "CODEX_HOME",
	"SYSTEMROOT", "COMSPEC", "PATHEXT", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "TEMP", "TMP",
}

// Env returns the environment that programs run in, given the one that their caller sent. Its errors never quote a value.
func Env(sent map[string]string) (map[string]string, error) {
	if sent == nil {
		sent = map[string]string{}
		for name, value := range proc.Environ() {
			if slices.Contains(inherited, strings.ToUpper(name)) {
				sent[name] = value
			}
		}
	}
	for name, value := range sent {
		if name == "" || strings.ContainsAny(name, "=\x00") {
			return nil, refuse.Invalid("env", `has a name that is empty, or holds "=" or a NUL byte; send {"NAME": "value"}`)
		}
		if strings.ContainsRune(value, 0) {
			return nil, refuse.Invalid("env", "the value of %.60q holds a NUL byte; remove it", name)
		}
	}
	return sent, nil
}
