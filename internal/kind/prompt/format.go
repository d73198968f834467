package prompt

import (
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/prompt/provider"
	"github.com/longrein/longrein/internal/kind/prompt/schema"
	"github.com/longrein/longrein/internal/refuse"
)

// formatFor returns an input's schema as a provider takes it, or nil if it has none.
func formatFor(in *api.PromptInput, providerName string) (*provider.Format, error) {
	if in.Schema == nil {
		return nil, nil
	}
	var format *provider.Format
	compiled, err := schema.Compile(in.Schema)
	if err == nil {
		format, err = compiled.For(providerName)
	}
	if err != nil {
		return nil, refuse.Invalid("input.schema", "%v", err)
	}
	return format, nil
}

// askAgain checks an answer against the task's schema, and gives it that one's spellings. The first that does not fit is
// dropped, so that the output is only what does, and the error then asks for one more call.
func (r *run) askAgain(answer provider.Answer, text *answerWriter) error {
	if r.in.Schema == nil || strings.TrimSpace(text.all.String()) == "" {
		return nil
	}
	compiled, err := schema.Compile(r.in.Schema)
	if err == nil {
		var fitted string
		fitted, err = compiled.Fit(text.all.String())
		text.all.Reset() // None of it has been released.
		text.all.WriteString(fitted)
	}
	r.misfit = err
	if err == nil || answer.Finish != provider.Complete || r.state.AskedAgain {
		return nil
	}
	r.state.AskedAgain = true
	return &kind.Later{Why: "asking once more, since the answer does not fit the schema: " + err.Error()}
}
