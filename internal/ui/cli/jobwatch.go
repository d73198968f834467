package cli

import (
	"context"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/words"
	"github.com/longrein/longrein/internal/ui/job"
)

const (
	// childPollS is how often a wait looks at a command that has no children yet.
	childPollS = 5
	// progressEvery keeps a large job from filling a log with its progress.
	progressEvery = 5 * time.Second
	// maxQuestions is how many of a job's questions are shown at once.
	maxQuestions = 20
)

// lookAgainS is how soon a live task may have news for whoever waits for it.
func lookAgainS(t api.Task) float64 {
	switch {
	case len(t.Children) > 0 || words.IsAgentKind(t.Kind):
		return questionPollS
	case t.Kind == api.KindCommand:
		return childPollS
	}
	return longWaitS
}

// jobWatch passes on what happens below the tasks that are being waited for: each question and,
// where no bar can be drawn, their progress.
type jobWatch struct {
	a         *app
	say       func(string)
	questions newQuestions
	said      map[string]saidProgress // by task
}

type saidProgress struct {
	text string
	at   time.Time
}

func (a *app) newJobWatch(say func(string)) *jobWatch {
	return &jobWatch{a: a, say: say, questions: newQuestions{}, said: map[string]saidProgress{}}
}

func (w *jobWatch) look(ctx context.Context, t api.Task) {
	if w.a.json || !t.Live() {
		return
	}
	progress, last := words.Progress(t), w.said[t.ID]
	if !w.a.stderr.coloured && progress != last.text && time.Since(last.at) >= progressEvery {
		w.said[t.ID] = saidProgress{progress, time.Now()}
		w.say(words.Label(t) + ": " + progress)
	}
	asking, _ := job.Asking(ctx, w.a.passive, t, maxQuestions) // The next look tries again.
	for _, child := range asking {
		if w.questions.has(child) {
			w.say(w.a.stderr.question(child))
		}
	}
}

// follow looks at a task from time to time, until ctx ends.
func (w *jobWatch) follow(ctx context.Context, id string) {
	for pause := float64(questionPollS); ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Duration(pause * float64(time.Second))):
		}
		if t, err := w.a.passive.Get(ctx, id); err == nil { // Whoever reads the output reports a daemon that has gone.
			w.look(ctx, t)
			pause = lookAgainS(t)
		}
	}
}
