package provider

import (
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/testkit"
)

func FuzzOnlyAKnownEndFinishesAnAnswer(f *testing.F) {
	f.Add(sse(chunk(`"<think>a</think>b"`, ""), chunk(`"c"`, "stop"), `{"choices":[],"usage":{"prompt_tokens":9,"completion_tokens":3}}`, "[DONE]"))
	f.Add(sse(`{"type":"message_start","message":{"usage":{"input_tokens":-1}}}`, `{"type":"content_block_delta","delta":{"type":"text_delta","text":"a"}}`,
		`{"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"output_tokens":1e99}}`, `{"type":"message_stop"}`))
	f.Add(`{"message":{"content":"a"},"done":false}` + "\n" + `{"done":true,"done_reason":"stop","prompt_eval_count":9,"eval_count":3}`)
	f.Add(`[{"error":{"code":429,"message":"Slow down"}}]`)
	env := map[string]string{"LONGREIN_OLLAMA_BASE_URL": "http://127.0.0.1:1"}
	p := testkit.Must(Open(config.New("/nowhere", func(name string) string { return env[name] }), "ollama"))
	f.Fuzz(func(t *testing.T, body string) {
		for _, read := range []func(*reply, gjson.Result) error{readMessage, readChat, readOllama} {
			r := newReply(p, Call{}, new(strings.Builder))
			var err error
			if strings.HasPrefix(body, "{") || strings.HasPrefix(body, "[") {
				err = r.readJSON(strings.NewReader(body), read)
			} else {
				err = r.readEvents(strings.NewReader(body), "text/event-stream", read)
			}
			err = r.conclude(err)
			if err == nil && (r.answer.Finish == "" || !r.ended) {
				t.Errorf("%+v counts as whole", r.answer)
			}
			if used := r.answer.Usage; used != nil && (used.Input < 0 || used.Output < 0) {
				t.Errorf("it used %+v", *used)
			}
		}
	})
}
