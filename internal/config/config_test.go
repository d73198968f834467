package config

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/testkit"
)

func settingsFrom(t *testing.T, file string, env map[string]string) *Config {
	dir := home.Dir(t.TempDir())
	if err := os.WriteFile(dir.Config(), []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	return New(dir, func(name string) string { return env[name] })
}

func TestFileAsPeopleSaveIt(t *testing.T) {
	const clean = "[codex]\nconcurrency = 7\nroots = ['/a', '/b']\n"
	for name, file := range map[string]string{
		"clean":           clean,
		"CRLF":            strings.ReplaceAll(clean, "\n", "\r\n"),
		"byte order mark": "\ufeff" + clean,
		"UTF-16":          testkit.Must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)),
		"dotted keys":     "codex.concurrency = '7'\ncodex.roots = '/a, /b'",
		"letter case":     "[Codex]\nConcurrency = 7\nROOTS = ['/a', '/b']",
		"inline table":    "codex = { concurrency = 7, roots = ['/a', '/b'] }",
	} {
		c := settingsFrom(t, file, nil)
		if got := fmt.Sprint(testkit.Must(CodexConcurrency.Get(c)), testkit.Must(CodexRoots.Get(c)), c.Unknown()); got != "7 [/a /b] []" {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestValueIsReadWhenUsedAndTheEnvironmentWins(t *testing.T) {
	env := map[string]string{}
	c := settingsFrom(t, "", env)
	want := func(n int) {
		t.Helper()
		if got, err := CodexConcurrency.Get(c); got != n || err != nil {
			t.Errorf("got %d, %v; want %d", got, err, n)
		}
	}
	want(4)
	if err := c.Set(CodexConcurrency.Info, "5"); err != nil {
		t.Fatal(err)
	}
	want(5)
	env["LONGREIN_CODEX_CONCURRENCY"] = "6"
	want(6)
	env["LONGREIN_CODEX_CONCURRENCY"] = "0"
	if _, err := CodexConcurrency.Get(c); err == nil || !strings.Contains(err.Error(), "unset LONGREIN_CODEX_CONCURRENCY") {
		t.Errorf("a wrong value: %v", err)
	}
}

func TestSetKeepsTheRestOfTheFile(t *testing.T) {
	for before, after := range map[string]string{
		"":                                      "codex.bin = 'new'\n",
		"# note\r\n[codex] # mine\r\n":          "# note\r\n[codex] # mine\r\nbin = 'new'\r\n",
		"[other]\nbin = 1":                      "codex.bin = 'new'\n[other]\nbin = 1\n",
		"codex.BIN = \"\"\"\nold\"\"\" # why\n": "codex.BIN = 'new' # why\n",
		"codex = { bin = 'old' }\n":             "codex = { bin = 'old' }\n",
	} {
		c := settingsFrom(t, before, nil)
		err := c.Set(CodexBin.Info, "new")
		if got := testkit.ReadFile(c.home.Config()); got != after || (err != nil) != (before == after) {
			t.Errorf("%q became %q (%v), want %q", before, got, err, after)
		}
	}
}

func TestHostsAsPeopleWriteThem(t *testing.T) {
	for value, want := range map[string]string{
		"[::1]:8080, wiki.test":       "[[::1]:8080 wiki.test] [::1 wiki.test]",
		`["https://Wiki.test:8443/"]`: "[Wiki.test:8443] [wiki.test]",
		"*.example.test":              "[] []",
		"['wiki.test']":               "[] []",
	} {
		hosts, hostsErr := hostsWithPorts(value)
		names, namesErr := hostNames(value)
		if got, refused := fmt.Sprint(hosts, names), hostsErr != nil && namesErr != nil; got != want || refused != (want == "[] []") {
			t.Errorf("%s: %s (%v; %v), want %s", value, got, hostsErr, namesErr, want)
		}
	}
}
