package prompt

import (
	"encoding/json"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/testkit"
)

func TestOnlyANameThatIsSentTellsRowsApart(t *testing.T) {
	for _, test := range []struct {
		provider, mediaType string
		same                bool
	}{
		{"openai", "image/png", true},
		{"anthropic", "application/pdf", true},
		{"openai", "application/pdf", false},
		{"anthropic", plainText, false},
	} {
		key := func(name, hash string) string {
			in := api.PromptInput{Attach: []api.Attachment{{Name: name, MediaType: test.mediaType, SHA256: hash}}}
			var row task.Record
			row.Input = testkit.Must(json.Marshal(in))
			row.Result = testkit.Must(json.Marshal(api.PromptResult{Provider: test.provider}))
			return testkit.Must(rowKey(&row, ""))
		}
		testkit.Equal(t, test.mediaType+" under another name at "+test.provider, key("a", "1") == key("b", "1"), test.same)
		testkit.Equal(t, "with other data", key("a", "1") == key("a", "2"), false)
	}
}
