package ingest

import (
	"context"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind/ingest/extract"
	"github.com/longrein/longrein/internal/kind/ingest/fetch"
)

func TestFollow(t *testing.T) {
	site := map[string]extract.Document{
		"menu": {Text: "Menu"}, "text": {Text: "Text"}, "shell": {MediaType: extract.HTML},
		"moved": {Next: []string{"text"}}, "ping": {Next: []string{"pong"}}, "pong": {Next: []string{"ping"}},
	}
	for _, tt := range []struct {
		next, text, missed string
		reads              int
		fails              bool
	}{
		{next: "moved", text: "Text", reads: 2},
		{next: "moved menu text", text: "Text\n\nMenu", reads: 3},
		{next: "gone text", text: "Text", missed: "Nothing there", reads: 2},
		{next: "shell", missed: "no visible text", reads: 1},
		{next: "ping", missed: "lead back", reads: 2},
		{next: "endless", missed: "over 10", reads: maxFollowed},
		{next: "busy text", fails: true, reads: 1},
	} {
		reads := 0
		doc, missed, err := follow(t.Context(), extract.Document{Next: strings.Fields(tt.next)}, func(_ context.Context, address string) (extract.Document, error) {
			reads++
			switch {
			case address == "gone":
				return extract.Document{}, &api.Failure{Code: fetch.CodeNotFound, Message: "Nothing there."}
			case address == "busy":
				return extract.Document{}, &api.Failure{Code: fetch.CodeUnavailable}
			case strings.HasPrefix(address, "endless"):
				return extract.Document{Next: []string{address + "/on"}}, nil
			}
			return site[address], nil
		})
		if doc.Text != tt.text || !strings.Contains(missed, tt.missed) || (missed == "") != (tt.missed == "") || reads != tt.reads || (err != nil) != tt.fails {
			t.Errorf("%s: got %q, %q and %v, in %d reads", tt.next, doc.Text, missed, err, reads)
		}
	}
}
