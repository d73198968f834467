package prompt_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

func TestOllamaBehindAProxyIsCaughtCuttingByACallThatIsInTheLedger(t *testing.T) {
	for _, test := range []struct {
		window, tokens int
		want           string
		calls          int
	}{
		{3000, 3100, "failed prompt_too_long", 2},
		{5119, 5200, "failed prompt_too_long", 2},
		{6000, 3000, "completed", 2},
		{6000, 3002, "completed", 1},
	} {
		t.Run(fmt.Sprint(test.tokens, " tokens in ", test.window), func(t *testing.T) {
			proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if r.URL.Path == "/api/chat" {
					http.NotFound(w, r)
					return
				}
				prompt := gjson.GetBytes(testkit.Must(io.ReadAll(r.Body)), "messages.0.content").Str
				tokens := len(strings.Fields(strings.ReplaceAll(prompt, "-", " ")))
				fmt.Fprintf(w, `{"choices":[{"message":{"content":"ok"},"finish_reason":"stop"}],"usage":{"prompt_tokens":%d}}`, min(tokens, test.window))
			}))
			t.Cleanup(proxy.Close)
			n := startNode(t, "LONGREIN_OLLAMA_BASE_URL="+proxy.URL)
			ended := n.settled(n.submit(api.KindPrompt, api.PromptInput{Provider: "ollama", Prompt: strings.Repeat("word-word ", test.tokens/2)}))
			got := string(ended.Status)
			if ended.Error != nil {
				got += " " + ended.Error.Code
			}
			testkit.Equal(t, "the task", got, test.want)
			testkit.Equal(t, "its output", ended.OutputBytes, int64(len("ok")))
			testkit.Equal(t, "calls in the ledger", n.count(`usage_outcomes WHERE input_tokens > 0`), test.calls)
		})
	}
}
