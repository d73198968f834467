package testkit

import (
	"crypto/rand"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

// NewClaudeModel serves a scripted Messages endpoint for the real Claude Code,
// and returns its URL. A prompt with the line "@call TOOL JSON" gets that tool
// call. Anything else is answered with "heard:" and all that has been said to the
// model since it last spoke.
func NewClaudeModel(tb testing.TB) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var body struct {
			Messages []struct {
				Role    string
				Content any
			}
		}
		if json.NewDecoder(r.Body).Decode(&body) != nil || !strings.HasSuffix(r.URL.Path, "/messages") {
			http.NotFound(w, r)
			return
		}
		heard := ""
		for _, message := range body.Messages {
			heard += claudeText(message.Content)
			if message.Role == "assistant" {
				heard = ""
			}
		}
		block, delta, stop := object{"type": "text", "text": ""}, object{"type": "text_delta", "text": "heard: " + heard}, "end_turn"
		for _, s := range steps(heard) {
			if name, input, _ := strings.Cut(s.arg, " "); s.verb == "call" {
				block = object{"type": "tool_use", "id": "toolu_" + rand.Text(), "name": name, "input": object{}}
				delta, stop = object{"type": "input_json_delta", "partial_json": input}, "tool_use"
			}
		}
		usage := object{"input_tokens": 1, "output_tokens": 1}
		sendEvent(w, "message_start", object{"message": object{
			"id": "msg_" + rand.Text(), "type": "message", "role": "assistant", "model": "scripted", "content": []any{}, "usage": usage,
		}})
		sendEvent(w, "content_block_start", object{"index": 0, "content_block": block})
		sendEvent(w, "content_block_delta", object{"index": 0, "delta": delta})
		sendEvent(w, "content_block_stop", object{"index": 0})
		sendEvent(w, "message_delta", object{"delta": object{"stop_reason": stop}, "usage": usage})
		sendEvent(w, "message_stop", object{})
	}))
	tb.Cleanup(server.Close)
	return server.URL
}

// claudeText flattens a message, tool results included.
func claudeText(content any) string {
	parts := []string{textOf(content)}
	blocks, _ := content.([]any)
	for _, block := range blocks {
		if inner, ok := block.(object)["content"]; ok {
			parts = append(parts, claudeText(inner))
		}
	}
	return strings.Join(parts, "\n") + "\n"
}
