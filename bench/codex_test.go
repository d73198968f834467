//go:build linux

package bench

import (
	"bufio"
	"encoding/json"
	"strings"
	"syscall"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/rig"
)

// One writer has left Codex's session, and one ignores SIGTERM.
const stubborn = `@start setsid sh -c 'while :; do echo x >> session; sleep 0.01; done'
@start trap "" TERM; while :; do echo x >> stubborn; sleep 0.01; done
@drip working`

func BenchmarkCodexStopBesideTheBareSteps(b *testing.B) {
	for _, sandbox := range []string{api.SandboxFullAccess, api.SandboxWorkspaceWrite} {
		b.Run(sandbox, func(b *testing.B) { codexStops(b, sandbox) })
	}
}

func codexStops(b *testing.B, sandbox string) {
	model := testkit.NewCodexModel(b)
	d, bare := startDaemon(b, "", "LONGREIN_CODEX_SANDBOX="+sandbox), rig.NewHome(b, binary, "")
	d.InstallCodex(model.URL)
	bare.InstallCodex(model.URL)
	req := testkit.Must(client.NewRequest(api.KindCodex, api.CodexInput{Cwd: d.Project, Prompt: stubborn}))
	req.Env = d.Env
	var ours, theirs []float64
	for range 15 {
		t, _, err := d.Client.Submit(b.Context(), req)
		check(err)
		for text := ""; !strings.Contains(text, "working"); {
			page := testkit.Must(d.Client.Output(b.Context(), t.ID, api.OutputRequest{Offset: int64(len(text)), WaitS: 60}))
			text += page.Text
			if page.Done {
				b.Fatalf("the task ended: %s", text)
			}
		}
		ours, theirs = append(ours, timed(func() { d.stop(t.ID) })), append(theirs, bareStop(b, bare, sandbox))
	}
	compare(b, "Confirmed stop of the real Codex, "+sandbox+", p50", "ms", median(ours), "the bare steps", median(theirs), target{most: 1.5})
}

// bareStop times the least that stops a turn: interrupt it and see it end, close
// Codex's input and see it exit, and kill what is left until nothing is. In a
// sandbox its commands must be ended first, or they leave directories in the project.
func bareStop(b *testing.B, h *rig.Home, sandbox string) float64 {
	type object = map[string]any
	cmd := h.Command(h.Root+"/bin/codex", "app-server")
	stdin, lines := testkit.Must(cmd.StdinPipe()), bufio.NewScanner(testkit.Must(cmd.StdoutPipe()))
	lines.Buffer(nil, 1<<24)
	check(cmd.Start())
	commands := 0 // that are open
	await := func(done func(line string) bool) []byte {
		for lines.Scan() {
			if line := lines.Text(); strings.Contains(line, `"type":"commandExecution"`) {
				commands += strings.Count(line, `"item/started"`) - strings.Count(line, `"item/completed"`)
			}
			if done(lines.Text()) {
				return lines.Bytes()
			}
		}
		b.Fatal("Codex exited")
		return nil
	}
	ask := func(method string, params object, awaited string) []byte {
		check(json.NewEncoder(stdin).Encode(object{"id": method, "method": method, "params": params}))
		return await(func(line string) bool { return strings.Contains(line, awaited) })
	}
	ask("initialize", object{"clientInfo": object{"name": "bench", "version": "1"}, "capabilities": object{"experimentalApi": true}}, `"id":"initialize"`)
	var started struct {
		Result struct{ Thread struct{ ID string } }
	}
	check(json.Unmarshal(ask("thread/start", object{"cwd": h.Project, "sandbox": sandbox, "approvalPolicy": "never"}, `"id":"thread/start"`), &started))
	thread := started.Result.Thread.ID
	ask("turn/start", object{"threadId": thread, "input": []object{{"type": "text", "text": stubborn}}}, `"delta":"working"`)
	return timed(func() {
		ask("turn/interrupt", object{"threadId": thread, "turnId": ""}, `"turn/completed"`)
		if sandbox != api.SandboxFullAccess && commands > 0 {
			ask("thread/backgroundTerminals/clean", object{"threadId": thread}, "")
			for commands > 0 {
				await(func(string) bool { return true })
			}
		}
		check(stdin.Close())
		_ = cmd.Wait()
		for left := rig.Processes(h.Project); len(left) > 0; left = rig.Processes(h.Project) {
			for pid := range left {
				_ = syscall.Kill(pid, syscall.SIGKILL)
			}
		}
	})
}
