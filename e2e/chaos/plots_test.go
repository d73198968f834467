//go:build linux

package chaos

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

// plot is one sort of story.
type plot struct {
	name   string
	weight int
	long   bool   // only in a long run
	kind   string // of its top task
	// play submits the task and sees it to its end. audit, if set, adds to the checks that all stories get after the run.
	play  func(*story)
	audit func(*story, record)

	// startsWithin is how long a stop waits for the far end to hear of the work. It then comes within lasts.
	startsWithin, lasts time.Duration

	runsPrograms   bool
	batch          bool
	personal       bool // it cannot name an organization
	inSteps        bool // its submission must be answered, since more calls follow
	handlesFailure bool // it may complete though a child does not
}

const second = time.Second

// The weights come to 200.
var plots = []plot{
	{name: "prompt", weight: 108, kind: api.KindPrompt, play: playPrompt, audit: auditAnswer, startsWithin: 3 * second},
	{name: "batch", weight: 6, kind: api.KindPrompt, play: playPrompt, audit: auditAnswer, startsWithin: 3 * second, lasts: 3 * second / 2, batch: true},
	{name: "command", weight: 20, kind: api.KindCommand, play: playCommand, audit: auditAnswer, lasts: second, runsPrograms: true},
	{name: "context", weight: 16, kind: api.KindContext, play: playContext, audit: auditAnswer, startsWithin: 3 * second, lasts: second / 3},

	{name: "group", weight: 7, kind: api.KindGroup, play: playGroup, lasts: 3 * second, runsPrograms: true},
	{name: "script", weight: 6, kind: api.KindCommand, play: playScript, audit: auditAnswer, lasts: 3 * second, runsPrograms: true, personal: true},
	{name: "chain", weight: 4, kind: api.KindGroup, play: playChain, audit: auditChain, lasts: second, runsPrograms: true, handlesFailure: true},
	{name: "capped", weight: 3, kind: api.KindGroup, play: playCapped, audit: auditCapped, startsWithin: 3 * second},
	{name: "namesakes", weight: 4, kind: api.KindPrompt, play: playNamesakes, audit: auditAnswer, startsWithin: 3 * second},

	{name: "rows", weight: 4, kind: api.KindGroup, play: playRows, audit: auditRows, startsWithin: 3 * second, lasts: 3 * second / 2, batch: true, inSteps: true},
	{name: "crawl", weight: 3, kind: api.KindCrawl, play: playCrawl, audit: auditCrawl, startsWithin: 3 * second, lasts: second},
	{name: "sources", weight: 3, kind: api.KindSources, play: playSources, audit: auditSources, inSteps: true},

	{name: "routine", weight: 8, long: true, kind: api.KindCommand, play: playRoutine, runsPrograms: true},
	{name: "failing routine", weight: 2, long: true, kind: api.KindPrompt, play: playFailingRoutine},

	{name: "codex", weight: 2, kind: api.KindCodex, play: playCodex, audit: auditAgent, startsWithin: 3 * second, lasts: 3 * second / 2, runsPrograms: true},
	{name: "claude", weight: 2, long: true, kind: api.KindAgent, play: playClaude, audit: auditAgent, startsWithin: 20 * second, lasts: 2 * second, runsPrograms: true},
	{name: "race", weight: 2, long: true, kind: api.KindGroup, play: playRace, audit: auditRace, startsWithin: 20 * second, lasts: 3 * second, runsPrograms: true, handlesFailure: true},
}

func (w *world) choosePlots() []plot {
	choices := slices.DeleteFunc(slices.Clone(plots), func(p plot) bool { return !w.allows(w.onlyPlots, p.name, p.long) })
	return deal(w.random(-2), w.tasks, choices, func(p plot) int { return p.weight })
}

// writer leaves its session and its environment, and writes until it is killed.
const writer = `setsid env -i /bin/sh -c 'while :; do echo x >>written; /bin/sleep 0.05; done'`

// hopper is a writer that keeps replacing itself: each of its processes writes once, starts the next in a new session, and exits.
const hopper = `hop='echo x >>written && /bin/sleep 0.005 && { /usr/bin/setsid /bin/sh -c "$0" "$0" & }'; env -i /bin/sh -c "$hop" "$hop"`

// lastWords is the step with which a scripted model ends its answer, or never does.
func (s *story) lastWords() string {
	if s.endless {
		return "@drip " + s.token
	}
	return "@say " + s.token
}

// batchTrouble is what the provider does to a batch, if anything.
func (s *story) batchTrouble() string { return s.pick("", "", "\n@linger", "\n@create-drop") }

func (s *story) promptInput() api.PromptInput {
	in := api.PromptInput{Provider: s.pick("anthropic", "openai"), Via: api.ViaDirect, Prompt: s.lastWords()}
	switch {
	case s.batch:
		in.Via, in.Prompt = api.ViaBatch, in.Prompt+s.batchTrouble()
	case !s.endless && s.r.IntN(20) == 0:
		in.Prompt += "\n@cut"
	}
	if s.writesFile {
		in.OutputPath = s.dir + "/answer"
	}
	return in
}

func playPrompt(s *story) { s.follow(s.request(s.kind, s.promptInput())) }

func playCommand(s *story) {
	script := fmt.Sprintf("sleep %.3f; echo %s; exit %s", s.r.Float64()/5, s.token, s.pick("0", "0", "0", "1"))
	if s.endless {
		script = s.pick("", "", "", `trap "" TERM; `) + "sleep 3000"
	}
	s.follow(s.command("echo >>starts; " + s.pick(writer, writer, hopper) + " & " + script))
}

func playContext(s *story) {
	wait := time.Duration(s.r.IntN(200)) * time.Millisecond
	if s.endless {
		wait = time.Hour
	}
	s.follow(s.request(s.kind, api.ContextInput{URL: s.w.far.site + "/page/" + s.token + "?wait=" + wait.String()}))
}

// auditAnswer is for a task that gives its token as its output.
func auditAnswer(s *story, r record) {
	answer := testkit.ReadIfThere(s.dir + "/answer")
	if r.top.Stop != nil && (r.sources > 0 || answer != "") {
		s.w.report(undone, "%s lost to a stop, and yet left its result", s)
	}
	if r.top.Status != api.Completed {
		return
	}
	if output := s.output(r.top); !strings.Contains(output, s.token) || s.writesFile && answer != s.token || s.kind == api.KindContext && r.sources == 0 {
		s.w.report(lost, "%s completed with the output %q, the file %q, and %d sources", s, output, answer, r.sources)
	}
}
