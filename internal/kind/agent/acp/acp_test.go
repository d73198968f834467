//go:build unix

package acp

import (
	"context"
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

// The programs that never end would fill any memory, were there no limit.
func TestProgramThatIsNoAgentFails(t *testing.T) {
	testkit.Slow(t, "reads floods")
	for name, c := range map[string]struct{ script, code, words string }{
		"exits":           {`echo "bad key $API_KEY" >&2; exit 2`, api.FailStart, "exited (status 2) without answering ACP's greeting, saying: bad key [redacted]"},
		"prints its help": {`echo "usage: toy"`, api.FailStart, "saying: usage: toy. Check that the setting agents.toy.command"},
		"echoes":          {`cat`, api.FailStart, "refused ACP's greeting"},
		"other version":   {`request; result '{"protocolVersion":7}'; drain`, api.FailStart, "does not speak version 1"},
		"no session":      {`greet; request; result null; drain`, api.FailAgent, "gave its session no id"},
		"floods text":     {`yes`, api.FailStart, "that is not ACP"},
		"floods replies":  {`yes '{"id":99,"result":{}}'`, api.FailStart, "that is not ACP"},
		"one huge line":   {`prompted; cat /dev/zero`, api.FailAgent, "a line of over 10 MiB"},
		"floods notices":  {`yes '{"method":"x","params":"'$(printf %50000s)'"}'`, api.FailStart, "flooded its output"},
		"floods messages": {`prompted; yes "$(say "$(printf %50000s .)")"`, api.FailAgent, "flooded its output"},
		"floods calls":    {`prompted; for n in $(seq 999); do update tool_call '"toolCallId":"'$n'"'; done; drain`, api.FailAgent, "flooded its output"},
		"never reads":     {`prompted; yes "$(ask 1 x '{}')"`, api.FailAgent, "does not read its input"},
		"dies mid-turn":   {`prompted; say half; kill -9 $$`, api.FailAgentExited, "before it ended its turn"},
	} {
		t.Run(name, func(t *testing.T) {
			contains(t, newTrial(t, c.script).run(t.Context()), c.code+": ", c.words)
		})
	}
}

func TestAgentThatHangsFails(t *testing.T) {
	testkit.Slow(t, "waits out an agent's silence")
	tr := newTrial(t, "drain")
	tr.patience.greeting = time.Millisecond
	contains(t, tr.run(t.Context()), "start_failed: toy did not answer ACP's greeting")

	tr = newTrial(t, "greet; drain")
	tr.patience.setUp = time.Millisecond
	contains(t, tr.run(t.Context()), "start_failed: toy did not get ready")

	tr = newTrial(t, "trap '' TERM; prompted; drain") // It has its grace too, in which to hear the cancel.
	tr.patience.quiet, tr.patience.unheard = time.Millisecond, time.Second
	contains(t, tr.run(t.Context()), "endpoint_unreachable: toy got nothing from its model for 1s")
	contains(t, strings.Join(tr.Activities, "\n"), "nothing heard from toy for")
	contains(t, tr.heard(), "session/cancel")
	testkit.Equal(t, "the thread, which may not have the prompt", tr.result().ThreadID, "")
}

func TestAgentThatLosesARaceAtItsStartIsStartedAgain(t *testing.T) {
	for restarts, want := range []string{api.FailStart, ""} {
		tr := newTrial(t, `mkdir once && exit 1; prompted; say done; end`)
		tr.restarts = restarts
		code, _, _ := strings.Cut(tr.run(t.Context()), ":")
		testkit.Equal(t, "the outcome", code, want)
	}
}

func TestOnlyWorkThatEndsWellCompletes(t *testing.T) {
	for script, want := range map[string]string{
		`echo a banner; say done; end`:                                  "",
		`update tool_call '"toolCallId":"1","status":"completed"'; end`: "",
		`end`:                          "empty_answer",
		`say " "; end`:                 "empty_answer",
		`say x; end max_tokens`:        "cut_short",
		`say x; end max_turn_requests`: "cut_short",
		`say x; end refusal`:           "refused",
		`say x; end cancelled`:         "agent_error",
		`say x; result '{}'`:           "agent_error",
		`error '{"code":-32000,"message":"Authentication required"}'`:                               "not_logged_in",
		`error '{"code":-32603,"message":"Internal error","data":{"details":"Connection error."}}'`: "endpoint_unreachable",
		`error '{"code":-32603,"message":"Prompt is too long"}'`:                                    "context_overflow",
		`error '{"code":429,"message":"Slow down"}'`:                                                "usage_limit",
		`error '{"code":-32003,"message":"Used up","data":{"resetsAt":"2099-01-01T00:00:00Z"}}'`:    "later",
		`error '{"code":-32003,"message":"Used up","data":{"resetsAt":"9999-01-01T00:00:00Z"}}'`:    "usage_limit",
		`error '{"code":429,"message":"Retry after 2000000h"}'`:                                     "usage_limit",
	} {
		// The agent exits as soon as it has replied.
		code, _, _ := strings.Cut(newTrial(t, "prompted; "+script).run(t.Context()), ":")
		testkit.Equal(t, script, code, want)
	}
}

func TestLongHistoryIsNotRepeated(t *testing.T) {
	tr := newTrial(t, `greet; request; yes "$(say old)" | head -n 3000; result '{}'; request; say new; end`)
	tr.input.Continue = "earlier"
	tr.Record.Result = json.RawMessage(`{"thread_id": "thread", "session_id": "s"}`)
	testkit.Equal(t, "the outcome", tr.run(t.Context()), "")
	testkit.Equal(t, "the output", tr.Output.String(), "new\n")
	contains(t, tr.heard(), "session/load")
}

func TestLostSessionIsBegunAgainOnlyIfItHeldNothingButThePrompt(t *testing.T) {
	for earlier, want := range map[string]string{"": "later: starting again", "task": "agent_error: toy cannot go on with this thread: No such session"} {
		tr := newTrial(t, `greet; request; error '{"code":-32002,"message":"No such session"}'; drain`)
		tr.input.Continue, tr.phase = earlier, "under_way"
		tr.Record.Result = json.RawMessage(`{"thread_id": "thread", "session_id": "s"}`)
		contains(t, tr.run(t.Context()), want)
		testkit.Equal(t, "the session is forgotten", tr.result().SessionID == "", earlier == "")
	}
}

func TestPermissionIsOnlyEverGivenOnce(t *testing.T) {
	tr := newTrial(t, `prompted; may a; hear; may b allow_always; hear; ask c fs/write_text_file '{}'; hear; say done; end`)
	testkit.Equal(t, "the outcome", tr.run(t.Context()), "")
	contains(t, tr.heard(), `"id":"a","result":{"outcome":{"optionId":"once"`, `"id":"b","result":{"outcome":{"optionId":"no"`, `"id":"c","error":{"code":-32601`)
	testkit.Equal(t, "what was denied", tr.result().Transcript.Denied, []string{"make"})
}

func TestAgentThatGivesUpWhenRefusedIsToldToGoOn(t *testing.T) {
	const refusedOnce = `may a allow_always; hear; end; request; `
	tr := newTrial(t, "prompted; "+refusedOnce+"say done; end")
	testkit.Equal(t, "the outcome", tr.run(t.Context()), "")
	contains(t, tr.heard(), reminder)

	tr = newTrial(t, "prompted; while :; do "+refusedOnce+"done")
	contains(t, tr.run(t.Context()), "agent_error: toy stopped each time that it was refused")
	testkit.Equal(t, "reminders", strings.Count(tr.heard(), reminder), maxReminders)
}

func TestNothingIsAllowedAfterAStop(t *testing.T) {
	// The request follows the cancel. Before that, it would have been allowed unasked.
	tr := newTrial(t, `prompted; say working; ask mark x '{}'; hear; echo x > ready; hear; may late; hear; end cancelled`)
	ctx, stop := context.WithCancel(t.Context())
	go func() {
		testkit.AwaitFile(t, tr.dir+"/ready")
		stop()
	}()
	testkit.Equal(t, "the outcome", tr.run(ctx), "context canceled")
	if heard := tr.heard(); strings.Contains(heard, "selected") {
		t.Errorf("something was decided: %s", heard)
	}
	testkit.Equal(t, "commands", tr.result().Transcript.Commands, 0)
}

func TestQuestionThatTheAgentTakesBackIsWithdrawn(t *testing.T) {
	tr := newTrial(t, `prompted; may a; echo '{"jsonrpc":"2.0","method":"$/cancel_request","params":{"requestId":"a"}}'; hear; say done; end`)
	tr.input.Ask = true
	testkit.Equal(t, "the outcome", tr.run(t.Context()), "")
	contains(t, tr.heard(), `"id":"a","result":{"outcome":{"outcome":"cancelled"}}`)
	testkit.Equal(t, "commands", tr.result().Transcript.Commands, 0)
}

func TestTokensAndCostAreCounted(t *testing.T) {
	for usage, want := range map[string]api.Tokens{
		`"inputTokens":10,"outputTokens":5,"cachedReadTokens":80,"cachedWriteTokens":10,"totalTokens":105`: {Input: 100, CachedInput: 80, Output: 5, Total: 105},
		`"inputTokens":100,"outputTokens":5,"cachedReadTokens":80,"totalTokens":105`:                       {Input: 100, CachedInput: 80, Output: 5, Total: 105},
	} {
		tr := newTrial(t, `prompted; say done
			for cost in '0.25,"currency":"USD"' '0.5,"currency":"USD"' '9,"currency":"JPY"'; do update usage_update '"cost":{"amount":'$cost'}'; done
			result '{"stopReason":"end_turn","usage":{`+usage+`}}'`)
		testkit.Equal(t, "the outcome", tr.run(t.Context()), "")
		testkit.Equal(t, "tokens", tr.result().Tokens, &want)
		testkit.Equal(t, "cost", tr.result().CostUSD, new(0.5))
	}
}
