package hosts

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// private stands for what a user has in a file, such as a key.
const private = "s3cr3t"

// editing is a way to put longrein into a file and to take it out.
type editing struct {
	file        string
	add, remove func(*file)
	has         func(*file) bool
	// others gives all that is the user's, which no edit may change.
	others func(*file) any
}

func (e editing) fuzz(f *testing.F, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	name := filepath.Join(f.TempDir(), e.file)
	f.Fuzz(func(t *testing.T, text string) {
		must(t, os.WriteFile(name, []byte(text), 0o600))
		for _, steps := range [][]bool{{false}, {true, false}} {
			edited, err := open(name, false)
			for i := 0; i < len(steps) && err == nil; i++ {
				err = e.step(t, edited, steps[i])
			}
			if err != nil && strings.Contains(err.Error(), private) {
				t.Errorf("the error quotes the file: %v", err)
			}
		}
	})
}

// step may refuse a file, but if it does not, it must do all of its work and no more.
func (e editing) step(t *testing.T, f *file, adding bool) error {
	edit := e.remove
	if adding {
		edit = e.add
	}
	text, others := f.text, fmt.Sprintf("%+v", e.others(f))
	edit(f)
	if f.err != nil {
		return f.err
	}
	if e.has(f) != adding || fmt.Sprintf("%+v", e.others(f)) != others {
		t.Fatalf("with adding %t,\n%q became\n%q", adding, text, f.text)
	}
	text = f.text
	edit(f)
	if f.err != nil || f.text != text {
		t.Fatalf("with adding %t, a second run took\n%q to\n%q, %v", adding, text, f.text, f.err)
	}
	return nil
}

// without copies a tree but for what is at some paths, and for the tables and lists on the way that hold nothing else.
func without(value any, at path, gone func(path) bool, onTheWay func(path) bool) any {
	if gone(at) {
		return nil
	}
	if !onTheWay(at) {
		return value
	}
	switch value := value.(type) {
	case map[string]any:
		rest := map[string]any{}
		for key, member := range value {
			if kept := without(member, at.to(key), gone, onTheWay); kept != nil {
				rest[key] = kept
			}
		}
		if len(rest) > 0 {
			return rest
		}
	case []any:
		var rest []any
		for i, element := range value {
			if kept := without(element, at.to(fmt.Sprint(i)), gone, onTheWay); kept != nil {
				rest = append(rest, kept)
			}
		}
		if len(rest) > 0 {
			return rest
		}
	default:
		return value
	}
	return nil
}

var fuzzServer = Server{Program: `/opt/my "tools"/longrein`, Home: "/srv/rein"}

func entryEditing(f *testing.F, hostName string) editing {
	hosts, err := all("linux", map[string]string{"HOME": f.TempDir()})
	if err != nil {
		f.Fatal(err)
	}
	h, err := Lookup(hosts, hostName)
	if err != nil {
		f.Fatal(err)
	}
	entry := h.entryPath()
	return editing{
		file:   filepath.Base(h.file),
		add:    func(f *file) { h.setEntry(f, fuzzServer) },
		remove: h.removeEntry,
		has:    func(f *file) bool { return f.get(entry.to("command")) != nil || f.get(entry.to("args")) != nil },
		others: func(f *file) any {
			return without(f.tree, nil, func(at path) bool { return at.within(entry) }, entry.within)
		},
	}
}

func FuzzEntryInJSON(f *testing.F) {
	entryEditing(f, "vscode").fuzz(f,
		"", "\ufeff{\r\n\t// mine\r\n\t\"servers\": {\"other\": {\"key\": \""+private+"\"}, /* last */ },\r\n}",
		`{"servers": {"longrein": {"command": "old", "args": ["mcp", "-v"], "env": {"CODEX_HOME": "x"}} // ours`+"\n}, \"a\": [1e400]}",
		`{"servers": null}`, `{"servers": ["`+private+`"]}`, `{"servers": {"longrein": {"url": "u"}}}`,

		// Hosts read the last of two members with one name.
		`{"servers": {"longrein": {"command": "a"}, "longrein": {"command": "b"}}}`,
		`{"servers": {"hidden": {}}, "servers": {"longrein": {"command": "b"}}}`)
}

func FuzzEntryInTOML(f *testing.F) {
	entryEditing(f, "codex").fuzz(f,
		"", "model = '"+private+"' # mine\r\n\r\n[mcp_servers.other]\r\nargs = [\r\n 1,\r\n]",
		"[mcp_servers.longrein]\ncommand = \"old\"\n[x]\ny = 1979-05-27\n[mcp_servers.\"longrein\".env]\nCODEX_HOME = \"\"\"a\nb\"\"\"\n",
		"[mcp_servers]\nlongrein = { command = 'old', env = { A = 'b' } }\nother.command = 'c'\n",
		"mcp_servers.longrein.args = []\n[[z]]\n", "mcp_servers = { a = '"+private+"' }", "[[mcp_servers]]\n[[mcp_servers.longrein]]\n",
		"[[mcp_servers.longrein]]") // Keys added to a list of tables make no entry.
}

func FuzzHooks(f *testing.F) {
	ours := func(f *file) (found []path) {
		for _, k := range hooks {
			found = append(found, k.find(f)...)
		}
		return found
	}
	editing{
		file:   "settings.json",
		add:    func(f *file) { setHooks(f, fuzzServer, "") },
		remove: func(f *file) { removeHooks(f, "") },
		has:    func(f *file) bool { return ours(f) != nil },
		others: func(f *file) any {
			gone := map[string]bool{}
			for _, at := range ours(f) {
				gone[at.String()] = true
			}
			// A group's matcher goes with its last handler, so only handlers are compared.
			isGone := func(at path) bool { return gone[at.String()] || len(at) == 4 && at[3] != "hooks" }
			return without(f.tree, nil, isGone, func(at path) bool { return len(at) == 0 || at[0] == "hooks" && len(at) < 5 })
		},
	}.fuzz(f,
		"{}", `{"hooks": {"Stop": [{"matcher": "", "hooks": [{"command": "say `+private+`"}, {"command": "/old/longrein hook --wake"}]}, {"hooks": [{"command": "longrein hook"}]}]}}`,
		`{"hooks": {"Stop": {"0": 1}, "PostToolUse": [null]}, "model": "m"}`) // A key can look like an index.
}
