package launch

import (
	"strings"
	"testing"
)

func TestGoRunIsRecognised(t *testing.T) {
	for path, want := range map[string]bool{
		"/tmp/go-build123/b001/exe/longrein":                    true,
		"/cache/ab/" + strings.Repeat("ab", 32) + "-d/longrein": true,
		"/home/u/go/bin/longrein":                               false,
		"/home/u/go-build/longrein":                             false,
	} {
		if got := goRun.MatchString(path); got != want {
			t.Errorf("%s: got %t, want %t", path, got, want)
		}
	}
}
