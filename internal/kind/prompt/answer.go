package prompt

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/prompt/provider"
	"github.com/longrein/longrein/internal/ledger"
)

// maxAnswerBytes is far more than any model writes, and less than the output keeps.
const maxAnswerBytes = 8 << 20

// answerWriter passes an answer to the task's output, after whatever earlier calls left there.
// One that must fit a schema is held back until it is released.
type answerWriter struct {
	run    *run
	all    strings.Builder
	passed int
}

func (w *answerWriter) Write(p []byte) (int, error) {
	if w.all.Len()+len(p) > maxAnswerBytes {
		return 0, errors.New("the answer is longer than 8 MiB")
	}
	w.all.Write(p)
	if w.run.in.Schema == nil {
		w.release()
	}
	return len(p), nil
}

func (w *answerWriter) release() {
	r, rest := w.run, w.all.String()[w.passed:]
	if w.passed == 0 && rest != "" && r.written > 0 {
		rest = "\n\n" + rest
	}
	n, _ := io.WriteString(r.a, rest) // An attempt's writes never fail.
	r.written += int64(n)
	w.passed = w.all.Len()
}

// record puts what a call gave into the result, whether or not it will do as the answer.
func (r *run) record(answer provider.Answer, text *answerWriter, outcome ledger.Outcome) {
	text.release()
	r.result.AnswerOffset = r.written - int64(text.all.Len())
	r.result.InputTokens = outcome.InputTokens
	r.result.OutputTokens = outcome.OutputTokens
	r.result.CostUSD = ledger.USD(outcome.Cost)
	r.result.Finish = string(answer.Finish)
	if answer.Finish == provider.ContextWindow {
		r.result.Finish = string(provider.MaxTokens)
	}
}

// accept takes an answer that has been written out as the task's, or says why it will not do.
// Asking again would cost as much and likely end alike, so that is left to the user.
func (r *run) accept(answer provider.Answer, text *answerWriter) error {
	empty := strings.TrimSpace(text.all.String()) == ""
	switch {
	case answer.Finish == provider.Refusal:
		return kind.Fail(api.FailRefused, "the model declined to answer. Start a task with another prompt or model")
	case answer.Finish == provider.Complete && empty:
		r.result.Finish = ""
		return kind.Fail(api.FailEmptyAnswer, "the model gave no answer. Retry the task, or start one with another prompt or model")
	case answer.Finish == provider.Complete && r.misfit != nil:
		return kind.Fail(api.FailInvalidAnswer, "two answers in a row did not fit the schema: "+r.misfit.Error()+". Retry the task, or start one with another prompt, schema or model")
	case answer.Finish == provider.Complete:
	case !r.reachedOwnLimit(answer) || empty || r.misfit != nil:
		what := "the answer was cut short"
		if empty {
			what = "the model gave no answer: it was cut short, perhaps while thinking,"
		}
		return kind.Fail(api.FailCutShort, what+" by "+r.limit(answer))
	default:
		r.warn("the answer was cut short by " + r.limit(answer))
	}
	r.state.Answered, r.answer = true, new(text.all.String())
	return nil
}

// reachedOwnLimit reports whether it was the task's own max_tokens that cut an answer
// short. Most providers give the same reason for a lower limit of theirs, which only the count shows.
func (r *run) reachedOwnLimit(answer provider.Answer) bool {
	if answer.Finish != provider.MaxTokens || r.in.MaxTokens == 0 {
		return false
	}
	const leastSlack = 256 // Not every count includes all of the model's thinking.
	return answer.Usage == nil || answer.Usage.Output >= r.in.MaxTokens-max(leastSlack, r.in.MaxTokens/10)
}

// limit names what cut an answer short, and the way past it.
func (r *run) limit(answer provider.Answer) string {
	const higher = "; start a task with a higher one for all of it"
	switch {
	case r.reachedOwnLimit(answer):
		return "max_tokens" + higher
	case answer.Finish == provider.ContextWindow || r.in.MaxTokens > 0:
		return "the model's context window, or another limit of the provider's; start a task that asks for less, or use another model"
	case r.maxTokens > 0:
		return fmt.Sprintf("a max_tokens of %d, which is what credits or a cost cap were held for", r.maxTokens) + higher +
			", or if too little was left, add credits or use retry --max-cost"
	case r.result.Provider == config.Ollama.Name:
		return "Ollama's context window; shorten the prompt, or raise OLLAMA_CONTEXT_LENGTH where Ollama runs"
	}
	return "max_tokens, at a default that the task did not set" + higher
}

func (r *run) warn(warning string) {
	r.result.Warnings = append(r.result.Warnings, warning)
}
