package provider

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/longrein/longrein/internal/testkit"
)

func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func sse(events ...string) string { return "data: " + strings.Join(events, "\n\ndata: ") + "\n\n" }

func chunk(content, reason string) string {
	return fmt.Sprintf(`{"choices":[{"delta":{"content":%s},"finish_reason":%q}]}`, content, reason)
}

func TestOnlyAKnownEndFinishesAnAnswer(t *testing.T) {
	each(t, Names(), func(t *testing.T, p *Provider, _ *testkit.Providers) {
		for reason, want := range map[string]Finish{
			"STOP": Complete, "end_turn": Complete, "eos": Complete, "MAX_TOKENS": MaxTokens, "model_context_window_exceeded": ContextWindow,
			"SAFETY": Refusal, "content_filter: RECITATION": Refusal,
			"CONTINUATION": "", "MALFORMED_RESPONSE": "", "pause_turn": "", "tool_calls": "", "of_next_year": "", "": "",
		} {
			check := func(way, text string, got Answer, err error) {
				var fault Fault
				if want == "" {
					fault = Fault{Code: CodeBrokenReply, MayBeBilled: true}
				}
				if text != "a" || got.Finish != want || *got.Usage != *counted || facts(err) != fault {
					t.Errorf("%s, %s: got %q, %+v, %v; want %q", reason, way, text, got, err, want)
				}
			}
			script := "@say a\n@finish " + reason
			var text strings.Builder
			got, err := p.Stream(t.Context(), Call{Model: "m", Prompt: script}, &text)
			check("direct", text.String(), got, err)
			if Batches(p.Name()) {
				batch := testkit.Must(p.Poll(t.Context(), testkit.Must(submit(t, p, "ref", script+"\n@instant")), "ref", Call{}))
				check("in a batch", batch.Answer.Text, *batch.Answer, batch.Failure)
			}
		}
	})
}

func TestRepliesAsGatewaysSendThem(t *testing.T) {
	const (
		usage   = `{"choices":[],"usage":{"prompt_tokens":9,"completion_tokens":3}}`
		message = `{"choices":[{"message":{"content":"Paris."},"finish_reason":"stop"}]}`
		parts   = `[{"type":"thinking","thinking":[{"type":"text","text":"hm"}]},{"type":"text","text":"Paris."}]`
	)
	stop, paris := chunk("null", "stop"), chunk(`"Paris."`, "")
	for _, test := range []struct{ name, provider, body, text, code, words string }{
		{"a list of parts", "openai", sse(chunk(parts, ""), stop), "Paris.", "", ""},
		{"a whole reply", "openai", "\ufeff\n " + message, "Paris.", "", ""},
		{"a whole reply of parts", "gemini", strings.Replace(message, `"Paris."`, parts, 1), "Paris.", "", ""},
		{"a whole reply as one event", "openai", sse(message), "Paris.", "", ""},
		{"a whole reply after its pieces", "openai", sse(paris, message), "Paris.", "", ""},
		{"a whole message", "anthropic", `{"type":"message","content":` + parts + `,"stop_reason":"end_turn"}`, "Paris.", "", ""},
		{"a gateway's own event", "anthropic", sse(`{"type":"message","content":"Paris.","stop_reason":"end_turn"}`, `{"cost":"0"}`), "Paris.", "", ""},
		{"null as a word", "openai", sse(chunk(`"Paris."`, "null"), stop), "Paris.", "", ""},
		{"thinking in the text", "openai", sse(chunk(`"<think>Hm.</think>\n\nParis."`, "stop")), "Paris.", "", ""},
		{"no reason", "openai", sse(paris, usage, "[DONE]"), "Paris.", CodeBrokenReply, "no finish_reason"},
		{"stop after a bad reason", "openai", sse(chunk(`"Par"`, "OTHER"), stop), "Par", CodeBrokenReply, "OTHER"},
		{"an error after the end", "openai", sse(paris, stop, `{"error":{"code":400,"message":"upstream died"}}`), "Paris.", CodeRejected, "upstream died"},
		{"an error with status 200", "openai", `{"error":{"code":402,"message":"pay first"}}`, "", CodeQuota, "pay first"},
		{"a web page", "openai", "<html>Sign in</html>", "", CodeBrokenReply, "openai.base_url"},
		{"other JSON", "anthropic", `{"hello":"world"}`, "", CodeBrokenReply, "anthropic.base_url"},
		{"an event that is not JSON", "openai", sse("Paris."), "", CodeBrokenReply, "openai.base_url"},
	} {
		url := serve(t, func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, test.body) })
		var text strings.Builder
		got, err := openAt(t, test.provider, url).Stream(t.Context(), Call{Model: "m", Prompt: "hello"}, &text)
		if text.String() != test.text || facts(err).Code != test.code || facts(err).Transient || (got.Finish == Complete) != (err == nil) || !strings.Contains(fmt.Sprint(err), test.words) {
			t.Errorf("%s: got %q, %+v, %#v", test.name, &text, got, err)
		}
	}
}

func TestThinkingIsLeftOutWhereverThePiecesEnd(t *testing.T) {
	for _, test := range []struct{ prompt, text, want string }{
		{"", "\n<think>Is 1 < 2?</think>\n\n  Yes. <think>", "  Yes. <think>"},
		{"", "<think>It never ends", ""},
		{"", " <thinker>", " <thinker>"},
		{"", "<thi", "<thi"},
		{"Use <think> tags", "<think>a</think>b", "<think>a</think>b"},
	} {
		for size := 1; size <= len(test.text); size++ {
			filter, got := newThinkingFilter(Call{Prompt: test.prompt}), ""
			for at := 0; at < len(test.text); at += size {
				got += filter.pass(test.text[at:min(at+size, len(test.text))])
			}
			got += filter.rest()
			if got != test.want {
				t.Errorf("%q in pieces of %d: got %q, want %q", test.text, size, got, test.want)
			}
		}
	}
}

func TestNewerFieldsGiveWayToAGateway(t *testing.T) {
	url := serve(t, func(w http.ResponseWriter, r *http.Request) {
		body := gjson.ParseBytes(testkit.Must(io.ReadAll(r.Body)))
		for _, field := range []string{"stream_options", "max_completion_tokens"} {
			if body.Get(field).Exists() {
				http.Error(w, `{"error":{"message":"unknown field `+field+`"}}`, http.StatusBadRequest)
				return
			}
		}
		fmt.Fprint(w, sse(chunk(`"`+body.Get("max_tokens").Raw+`"`, "stop")))
	})
	var limit strings.Builder
	if _, err := openAt(t, "openai", url).Stream(t.Context(), Call{Model: "m", Prompt: "hello", MaxTokens: 99}, &limit); err != nil || limit.String() != "99" {
		t.Errorf("the limit that was sent is %q: %v", &limit, err)
	}
}

func TestQueryOfABaseURLIsSentAndNotShown(t *testing.T) {
	const query = "api-version=2024-10-21&sig=dummy%2Bsecret"
	for _, test := range []struct{ provider, base, path string }{
		{"openai", "/openai/deployments/x", "/openai/deployments/x/chat/completions"},
		{"openai", "/openai/deployments/x/chat/completions", "/openai/deployments/x/chat/completions"},
		{"openai", "/", "/v1/chat/completions"},
		{"anthropic", "/v1", "/v1/messages"},
		{"gemini", "", "/v1beta/openai/chat/completions"},
		{"ollama", "", "/api/chat"},
	} {
		sent := make(chan string, 1)
		url := serve(t, func(w http.ResponseWriter, r *http.Request) {
			sent <- r.RequestURI
			http.Error(w, r.RequestURI+" "+r.FormValue("sig"), http.StatusForbidden)
		})
		p := openAt(t, test.provider, url+test.base+"?"+query)
		_, err := p.Stream(t.Context(), Call{Model: "m", Prompt: "hello"}, io.Discard)
		if got := <-sent; got != test.path+"?"+query || strings.Contains(err.Error(), "secret") {
			t.Errorf("%+v: sent %s, and got %v", test, got, err)
		}
		if Batches(test.provider) {
			_, _, err := p.Find(t.Context(), &Search{})
			if got := <-sent; !strings.HasSuffix(got, "/batches?"+query+"&limit=100") || strings.Contains(err.Error(), "secret") {
				t.Errorf("%+v: a search sent %s, and got %v", test, got, err)
			}
		}
	}
}

func TestAnthropicTokenAndWorkspaceGoWithEveryRequest(t *testing.T) {
	server := testkit.NewProviders(t)
	p := testkit.Must(Open(settingsOf(t, map[string]string{
		"ANTHROPIC_BASE_URL": server.URL("anthropic"), "ANTHROPIC_AUTH_TOKEN": "dummy-token", "LONGREIN_ANTHROPIC_WORKSPACE_ID": "wrkspc_1",
	}), "anthropic"))
	testkit.Must(p.Poll(t.Context(), testkit.Must(submit(t, p, "ref", "@instant")), "ref", Call{}))
	_, err := p.Stream(t.Context(), Call{Model: "m", Prompt: "@echo-key"}, io.Discard)
	if said := fmt.Sprint(err); strings.Contains(said, "dummy-token") || !strings.Contains(said, "came from ANTHROPIC_AUTH_TOKEN") {
		t.Errorf("a refused token: %s", said)
	}
	for _, r := range server.Requests("") {
		if h := r.Header; h.Get("Authorization") != "Bearer dummy-token" || h["X-Api-Key"] != nil || h.Get(workspaceHeader) != "wrkspc_1" || h.Get("Anthropic-Version") == "" {
			t.Errorf("%s: sent %v", r.Op, h)
		}
	}
}

func TestOllamaDoesNotAnswerAPartOfAPrompt(t *testing.T) {
	// Each has a window of 2048 tokens, and a token is a word.
	const window = 2048
	server := func(ownAPI, obeys bool) string {
		return serve(t, func(w http.ResponseWriter, r *http.Request) {
			body := gjson.ParseBytes(testkit.Must(io.ReadAll(r.Body)))
			tokens := strings.Count(body.Get("messages.0.content").Str, "word")
			switch {
			case r.URL.Path != "/api/chat":
				fmt.Fprint(w, sse(chunk(`"ok"`, "stop"), fmt.Sprintf(`{"usage":{"prompt_tokens":%d}}`, min(tokens, window))))
			case !ownAPI:
				http.NotFound(w, r)
			case obeys && tokens > window && body.Get("truncate").Raw+body.Get("shift").Raw == "falsefalse":
				http.Error(w, `{"error":"the input length exceeds the context length"}`, http.StatusBadRequest)
			default:
				fmt.Fprintf(w, `{"message":{"content":"ok"},"done":true,"done_reason":"stop","prompt_eval_count":%d}`, min(tokens, window))
			}
		})
	}
	justOver := strings.Repeat("word-word ", window/2+1)
	for name, test := range map[string]struct{ url, tooLong string }{
		"Ollama":                     {server(true, true), justOver},
		"one that cuts all the same": {server(true, false), strings.Repeat("word ", window+1)},
		"behind a proxy":             {server(false, false), justOver},
	} {
		p := openAt(t, "ollama", test.url)
		if _, err := p.Stream(t.Context(), Call{Model: "m", Prompt: strings.Repeat("word ", window-10)}, io.Discard); err != nil {
			t.Errorf("%s, with a prompt that fits: %v", name, err)
		}
		got, err := p.Stream(t.Context(), Call{Model: "m", Prompt: test.tooLong}, io.Discard)
		if got.Finish != "" || facts(err).Code != CodePromptTooLong || facts(err).Transient || !strings.Contains(err.Error(), "OLLAMA_CONTEXT_LENGTH") {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestCacheWritesAreCounted(t *testing.T) {
	for _, count := range []string{`"prompt_tokens_details":{"cache_write_tokens":1024}`, `"cache_creation_input_tokens":1024`} {
		url := serve(t, func(w http.ResponseWriter, _ *http.Request) {
			fmt.Fprint(w, sse(chunk(`"ok"`, "stop"), `{"usage":{"prompt_tokens":1100,"completion_tokens":1,`+count+`}}`))
		})
		got, err := openAt(t, "openai", url).Stream(t.Context(), Call{Model: "m", Prompt: "hello"}, io.Discard)
		if err != nil || *got.Usage != (Usage{Input: 1100, Output: 1, CacheWrites: 1024}) {
			t.Errorf("%s: got %+v, %v", count, got.Usage, err)
		}
	}
}
