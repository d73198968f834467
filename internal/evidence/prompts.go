package evidence

import (
	"context"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/text/marked"
)

// ForPrompts gives briefs as the text to put before a prompt: marked as data, for that to follow directly.
type ForPrompts struct{ DB store.DB }

// Saved returns the id of a saved brief, and its text. It is a conflict if the snapshot is unavailable.
func (p ForPrompts) Saved(ctx context.Context, workspace, name string) (id, text string, err error) {
	s, err := Read(ctx, p.DB.Reader(), workspace, name)
	if err != nil {
		return "", "", err
	}
	if s.Brief == nil {
		return "", "", refuse.With(api.CodeConflict, "brief_id: brief %s is unavailable, because a source that it cites was withdrawn. Save a new brief.", s.ID)
	}
	return s.ID, asData(*s.Brief), nil
}

// Compile returns the text of a brief of a collection, whose question is the prompt. It stores nothing.
func (p ForPrompts) Compile(ctx context.Context, workspace, collection, prompt string) (string, error) {
	b, err := Compile(ctx, p.DB, workspace, api.BriefRequest{Collection: collection, Purpose: api.PurposeResearch, Question: questionIn(prompt)})
	return asData(b), err
}

// Check refuses a prompt that [ForPrompts.Compile] would, and returns the usual size of its brief.
// A collection that is being ingested need have no evidence yet.
func (p ForPrompts) Check(ctx context.Context, workspace, collection, prompt string, beingIngested bool) (bytes int, err error) {
	req, err := normalise(api.BriefRequest{Collection: collection, Purpose: api.PurposeResearch, Question: questionIn(prompt)})
	if err != nil || beingIngested {
		return req.MaxCharacters, err
	}
	found, err := findCollection(ctx, p.DB.Reader(), workspace, req.Collection)
	if found == nil && err == nil {
		err = whyEmpty(ctx, p.DB.Reader(), workspace, req.Collection)
	}
	return req.MaxCharacters, err
}

// questionIn takes the two ends of a long prompt, since a request comes before its material or after it.
func questionIn(prompt string) string {
	characters := []rune(prompt)
	if len(characters) <= maxQuestion {
		return prompt
	}
	const end = maxQuestion/2 - 1
	return string(characters[:end]) + "\n" + string(characters[len(characters)-end:])
}

func asData(b api.Brief) string {
	return marked.AsData("brief", "saved evidence", "use it and cite it", b.Text+untoldGaps(b))
}

// untoldGaps lists what a research brief lacks, where its text does not say so. A model gets nothing but the text.
func untoldGaps(b api.Brief) string {
	var list string
	for _, gap := range b.Gaps {
		if !strings.Contains(list, gap.Reason) && !strings.Contains(b.Text, gap.Reason) {
			list += "- " + gap.Reason + "\n"
		}
	}
	if list == "" || b.Purpose != api.PurposeResearch {
		return ""
	}
	return "\n## Gaps\n\nThe evidence is incomplete, so what is not quoted here may still be in the sources.\n\n" + list
}
