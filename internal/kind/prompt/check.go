package prompt

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/carbon/catalog"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/prompt/provider"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
)

const (
	defaultProvider = "anthropic"
	maxCandidates   = 32
	maxNameBytes    = 200
	maxMaxTokens    = 10_000_000
)

// Check implements [kind.Work].
func (k *Kind) Check(ctx context.Context, sub *kind.Submission) (accepted kind.Accepted, err error) {
	in := sub.Input.(*api.PromptInput)
	if err := checkFields(in); err != nil {
		return accepted, err
	}
	if sub.Remote && in.OutputPath != "" {
		return accepted, errFileOnServer
	}
	if sub.Recurs && in.OutputPath != "" {
		return accepted, refuse.Invalid("input.output_path", "cannot go with every, since a file is never overwritten and only the first run could write it. Each run keeps its answer as its output")
	}
	models, err := k.models.Load()
	if err != nil {
		return accepted, err
	}
	s := state{Attached: sub.Attached}
	if sub.RowOf != nil {
		s.Row = new(rowState)
	}
	s.BriefBytes, err = k.briefs.Check(ctx, sub, kind.WantedByPrompt(in))
	if err != nil {
		return accepted, err
	}
	var result api.PromptResult
	if len(in.Candidates) > 0 {
		result, s.StandIns, err = k.route(models, &sized{*in, s.BriefBytes}, sub)
	} else {
		in.Provider = cmp.Or(in.Provider, defaultProvider)
		in.Model = cmp.Or(in.Model, models.DefaultModel(in.Provider))
		result = api.PromptResult{Provider: in.Provider, Model: in.Model}
		err = k.usable(in.Provider, in, sub)
	}
	if err == nil && in.OutputPath != "" {
		s.OutputPath, err = k.checkOutputPath(in.OutputPath, sub)
	}
	progress := kind.Progress{Result: result, State: s, ExclusiveKeys: fileKeys(s.OutputPath)}
	return kind.Accepted{Title: in.Prompt, Pinned: s.OutputPath != "", Progress: progress}, err
}

// checkFields checks what needs nothing but the input, and tidies its names.
func checkFields(in *api.PromptInput) error {
	in.Provider = strings.ToLower(strings.TrimSpace(in.Provider))
	in.Via = cmp.Or(strings.ToLower(strings.TrimSpace(in.Via)), api.ViaAuto)
	in.Model = strings.TrimSpace(in.Model)
	if string(in.Schema) == "null" {
		in.Schema = nil
	}
	if err := task.CheckPrompt("input.prompt", in.Prompt); err != nil {
		return err
	}
	for _, name := range append([]string{in.Model}, in.Candidates...) {
		if len(name) > maxNameBytes || task.Line(name, maxNameBytes) != strings.TrimSpace(name) {
			return refuse.Invalid("input.model", "%.40q is not a name; give one of at most %d printable characters", name, maxNameBytes)
		}
	}
	switch {
	case len(in.System) > task.MaxPromptBytes:
		return task.CheckPrompt("input.system", in.System)
	case !slices.Contains([]string{api.ViaAuto, api.ViaDirect, api.ViaBatch}, in.Via):
		return refuse.Invalid("input.via", "no way %.40q; use auto, direct or batch", in.Via)
	case in.MaxTokens < 0 || in.MaxTokens > maxMaxTokens:
		return refuse.Invalid("input.max_tokens", "must be from 1 to %d; leave it out for the default", maxMaxTokens)
	case in.CarbonBudgetG < 0:
		return refuse.Invalid("input.carbon_budget_g", "must be more than 0; leave it out for no budget")
	case len(in.Candidates) > maxCandidates:
		return refuse.Invalid("input.candidates", "has more than %d; give fewer", maxCandidates)
	case len(in.Candidates) > 0 && in.Provider+in.Model != "":
		return refuse.Invalid("input.candidates", "choose the provider and model, so leave those out")
	case len(in.Candidates) == 0 && in.RouteWeights != nil:
		return refuse.Invalid("input.route_weights", "weigh candidates, and there are none; give candidates too")
	}
	return nil
}

// usable refuses a provider that the task could not call.
func (k *Kind) usable(name string, in *api.PromptInput, sub *kind.Submission) error {
	if !sub.Hypothetical || !slices.Contains(provider.Names(), name) {
		if _, err := provider.Open(k.settings, name); err != nil {
			return err
		}
	}
	if in.Via == api.ViaBatch && !provider.Batches(name) {
		return refuse.Invalid("input.via", "longrein cannot batch at %s; use auto or direct", name)
	}
	if _, err := formatFor(in, name); err != nil {
		return err
	}
	return checkAttachments(in, name, sub)
}

// route chooses the best candidate that can be called, and lists those after it.
func (k *Kind) route(models *catalog.Catalog, in *sized, sub *kind.Submission) (result api.PromptResult, standIns []string, err error) {
	var usable []catalog.Candidate
	var passedOver []string
	var firstErr error
	for _, text := range in.Candidates {
		model, err := models.Candidate(text)
		if err != nil {
			return result, nil, refuse.Invalid("input.candidates", "%v", err)
		}
		if err := k.usable(model.Provider, &in.PromptInput, sub); err != nil {
			passedOver = append(passedOver, model.String())
			firstErr = cmp.Or(firstErr, err)
			continue
		}
		usable = append(usable, catalog.Candidate{Model: model, Batch: way(in.Via, model.Provider, sub.Start, sub.Deadline, sub.TimeoutS) == api.ViaBatch})
	}
	if len(usable) == 0 {
		return result, nil, firstErr
	}
	ranked, reason, err := catalog.Route(usable, (*catalog.Weights)(in.RouteWeights), guessTokens(in), sub.Start)
	if err != nil {
		return result, nil, refuse.Invalid("input.route_weights", "%v", err)
	}
	result = api.PromptResult{Provider: ranked[0].Provider, Model: ranked[0].Name, Routing: reason}
	if len(passedOver) > 0 {
		result.Routing += fmt.Sprintf(" Passed over, for want of a key, of batches, or of a way to take its schema or files: %s.", strings.Join(passedOver, ", "))
	}
	for _, model := range ranked[1:] {
		standIns = append(standIns, model.String())
	}
	return result, standIns, nil
}
