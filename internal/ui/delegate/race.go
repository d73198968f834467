package delegate

import (
	"context"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/redact"
)

const (
	// MaxEntrants bounds a race, since each entrant has a checkout of its own and uses its agent's limit.
	MaxEntrants = 16
	// maxTitle is that of a title which the daemon takes from a prompt.
	maxTitle = 80
)

// Order is some work, and who is to do it.
type Order struct {
	// Agents has names, separated by commas. With none, it is the agent of the thread, or else Codex.
	Agents string
	// BestOf is how many tries each of them has, or nil for one that needs no worktree.
	BestOf *int
	Input  api.CodexInput
}

// Names splits a list of agents. It keeps an empty name.
func Names(agents string) []string {
	names := strings.Split(strings.ToLower(agents), ",")
	for i, name := range names {
		names[i] = strings.TrimSpace(name)
	}
	return names
}

// Request completes req, which has no kind or input yet, as one agent's task or as a race.
func (o Order) Request(ctx context.Context, c *client.Client, req api.SubmitRequest) (api.SubmitRequest, error) {
	names := Names(o.Agents)
	if len(names) == 1 && o.BestOf == nil {
		return withTask(ctx, c, req, names[0], o.Input)
	}
	tries := 1
	if o.BestOf != nil {
		tries = *o.BestOf
	}
	if err := o.checkRace(names, tries); err != nil {
		return req, err
	}
	o.Input.Worktree = true
	if len(names)*tries == 1 {
		return withTask(ctx, c, req, names[0], o.Input)
	}

	// These are about one try. All else is about the race as a whole.
	each := api.SubmitRequest{Title: req.Title, TimeoutS: req.TimeoutS, Retries: req.Retries, RetryDelayS: req.RetryDelayS, InputFrom: req.InputFrom}
	req.TimeoutS, req.Retries, req.RetryDelayS, req.InputFrom = 0, 0, nil, ""
	var entrants []api.SubmitRequest
	for _, name := range names {
		entrant, err := withTask(ctx, c, each, name, o.Input)
		if err != nil {
			return req, err
		}
		entrants = append(entrants, entrant)
	}
	if strings.TrimSpace(req.Title) == "" {
		req.Title = task.Line(redact.Env(o.Input.Prompt, req.Env), maxTitle)
	}
	// The agents alternate, so that each gets a slot before any gets two.
	return withInput(req, api.KindGroup, api.GroupInput{Race: true, Tasks: slices.Repeat(entrants, tries)})
}

func (o Order) checkRace(names []string, tries int) error {
	const ownWorktrees = "cannot go with a race, whose entrants each start in a new worktree; leave it out, or ask for one try by one agent"
	differ := slices.ContainsFunc(names, func(name string) bool { return name != names[0] })
	switch {
	case len(names) > 1 && slices.Contains(names, ""):
		return refuse.Invalid("input.agent", "%q has an empty name; write the list as claude,codex", task.Line(o.Agents, maxTitle))
	case len(names) > MaxEntrants:
		return refuse.Invalid("input.agent", "names more than the %d entrants that a race may have", MaxEntrants)
	case tries < 1 || tries > MaxEntrants/len(names):
		return refuse.Invalid("best_of", "must be from 1 to %d, since a race has at most %d entrants", MaxEntrants/len(names), MaxEntrants)
	case o.Input.Continue != "":
		return refuse.Invalid("input.continue", ownWorktrees)
	case o.Input.ThreadID != "":
		return refuse.Invalid("input.thread_id", ownWorktrees)
	case o.Input.In != "":
		return refuse.Invalid("input.in", ownWorktrees)
	case o.Input.Review != nil:
		return refuse.Invalid("input.agent", "a review has one agent; start a review for each")
	case differ && strings.TrimSpace(o.Input.Model) != "":
		return refuse.Invalid("input.model", "cannot go with different agents, since each has models of its own; leave it out, and each uses your default for it")
	}
	return nil
}

func withTask(ctx context.Context, c *client.Client, req api.SubmitRequest, agent string, in api.CodexInput) (api.SubmitRequest, error) {
	kind, input, err := agentsTask(ctx, c, agent, in)
	if err != nil {
		return req, err
	}
	return withInput(req, kind, input)
}

func withInput(req api.SubmitRequest, kind string, input any) (api.SubmitRequest, error) {
	var err error
	req.Kind = kind
	req.Input, err = json.Marshal(input)
	return req, err
}

// Plainly returns the refusal of an entrant as that of a task by itself, since whoever gave the [Order] wrote no group.
func Plainly(err error) error {
	refusal, ok := errors.AsType[*api.Error](err)
	if !ok {
		return err
	}
	entrant := regexp.MustCompile(`^input\.tasks\[\d+\](\.|: )`)
	if !entrant.MatchString(refusal.Message) {
		return err
	}
	plain := &api.Error{Message: entrant.ReplaceAllString(refusal.Message, ""), Code: refusal.Code, Retryable: refusal.Retryable}
	for _, issue := range refusal.Issues {
		plain.Issues = append(plain.Issues, api.Issue{Path: entrant.ReplaceAllString(issue.Path, ""), Message: issue.Message})
	}
	return plain
}
