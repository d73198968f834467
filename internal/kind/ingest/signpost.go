package ingest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind/ingest/extract"
	"github.com/longrein/longrein/internal/kind/ingest/fetch"
)

// maxFollowed is how many addresses one page may lead to, through its frames and refreshes.
const maxFollowed = 10

// follow gives what a signpost leads to, which is read by read: the page that it
// refreshes to, or its frames one after another. If any of that could not be read,
// missed says why. A fault that may pass is an error instead, so that it can be tried again.
func follow(ctx context.Context, signpost extract.Document, read func(context.Context, string) (extract.Document, error)) (whole extract.Document, missed string, err error) {
	whole = extract.Document{Title: signpost.Title, MediaType: signpost.MediaType}
	var visited []string
	for ahead := signpost.Next; len(ahead) > 0; {
		address := ahead[0]
		ahead = ahead[1:]
		if slices.Contains(visited, address) {
			continue
		}
		if len(visited) == maxFollowed {
			return whole, fmt.Sprintf("The page leads to over %d others. Give the address of the one that matters.", maxFollowed), nil
		}
		visited = append(visited, address)

		part, err := read(ctx, address)
		failure, failed := errors.AsType[*api.Failure](err)
		switch {
		case failed && !mayPass(failure):
			missed = "The page leads to another, which could not be read. " + failure.Message
		case err != nil:
			return whole, "", err
		case len(part.Next) > 0:
			ahead = slices.Concat(part.Next, ahead)
		case part.Text == "":
			missed = cmp.Or(missed, whyEmpty(part.MediaType))
		case len(whole.Text)+len(part.Text) > fetch.MaxBytes:
			missed = "The page's frames hold more text than one source may. Give the address of the one that matters."
		default:
			whole = join(whole, part)
		}
	}
	if whole.Text == "" {
		missed = cmp.Or(missed, "The page only leads to others, which lead back to it.")
	}
	return whole, missed, nil
}

func join(whole, part extract.Document) extract.Document {
	if whole.Text == "" {
		part.Title = cmp.Or(part.Title, whole.Title)
		return part
	}
	return extract.Document{
		Title: whole.Title, MediaType: extract.HTML, Text: whole.Text + "\n\n" + part.Text, Warnings: slices.Concat(whole.Warnings, part.Warnings),
	}
}
