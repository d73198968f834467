//go:build linux

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

func TestOnlyAWholeAnswerCompletes(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	p := u.withProviders()
	tests := []struct{ script, flags, code, text string }{
		{"@say Half\n@finish CONTINUATION", "", "broken_reply", "Half"},
		{"@silent\n@finish MALFORMED_RESPONSE", "", "broken_reply", ""},
		{"@silent", "", "empty_answer", ""},
		{"@say Half\n@max_tokens", "", "cut_short", "Half"},
		{"@silent\n@max_tokens", "--max-tokens 30", "cut_short", ""},
		{"@say Half\n@max_tokens", "--max-tokens 9000", "cut_short", "Half"},
		{"@say Half\n@finish model_context_window_exceeded", "--max-tokens 30", "cut_short", "Half"},
	}
	ways := []string{"anthropic", "openai", "gemini", "ollama", "anthropic --via batch", "openai --via batch"}
	ids := map[string]string{}
	for _, way := range ways {
		for i, test := range tests {
			file := fmt.Sprint(i, strings.ReplaceAll(way, " ", ""))
			ids[file] = u.prompt(test.script+"\n@instant", strings.Fields("-o "+file+" -p "+way+" "+test.flags)...)
		}
	}
	for file, id := range ids {
		test := tests[file[0]-'0']
		u.equal(file+": the code", u.reaches(id, api.Failed).Error.Code, test.code)
		u.equal(file+": the text, and its file", fmt.Sprint(u.run("logs", id), testkit.Exists(u.file(file))), test.text+"false")
	}
	u.equal("calls", len(p.Requests("stream"))+len(p.Requests("create")), len(ids))
	u.contains(u.run("stats", "--json"), fmt.Sprintf(`"input_tokens":%d`, len(ids)*testkit.InputTokens), `"unknown_cost_calls":0`)
}

func TestEachSaysWhatIsNotWhole(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	p := u.withProviders()
	u.shell(`printf '@say Half\n@max_tokens' > cut; echo @silent > empty`)
	each := []string{"prompt", "Sum up:", "--max-tokens", "30", "--out", "out", "--each", "cut", "empty"}
	first := u.exits(3, append(each, "--wait")...)
	u.contains(first.stderr+first.stdout, "cut short by max_tokens", "empty_answer")
	u.contains(u.exits(3, append(each, "--wait")...).stderr, "0 new, 1 from before, 1 resumed", "Repeat the command")
	u.equal("files, and calls", fmt.Sprint(u.shell("ls out"), len(p.Requests("stream"))), "cut.txt3")
}

func TestRetiredModelIsNamed(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.withProviders()
	testkit.WriteFile(t, u.lrHome+"/models.toml", "[models.openai.old]\nretires = 2020-01-02")
	u.contains(u.exits(3, "prompt", "--wait", "-p", "openai", "-m", "old", "@fail 404").stderr, "retired on 2020-01-02")
}
