package testkit

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"path"
	"strconv"
	"strings"
	"time"
)

// sendData writes a server-sent event that has no name.
func sendData(w http.ResponseWriter, data object) {
	w.Header().Set("Content-Type", "text/event-stream")
	_, _ = fmt.Fprintf(w, "data: %s\n\n", Must(json.Marshal(data)))
	_ = http.NewResponseController(w).Flush()
}

// blocksOf returns a message's content as a list, which it need not be.
func blocksOf(content any) (blocks []object) {
	if text, ok := content.(string); ok {
		return []object{{"text": text}}
	}
	list, _ := content.([]any)
	for _, block := range list {
		blocks = append(blocks, block.(object))
	}
	return blocks
}

type chatMessage struct {
	Role    string
	Content any
}

type anthropicDialect struct {
	w      http.ResponseWriter
	model  string
	blocks int // how many have been begun
}

func (a *anthropicDialect) read(body []byte) conversation {
	var request struct {
		Model    string
		Messages []chatMessage
		Tools    []struct{ Name string }
	}
	_ = json.Unmarshal(body, &request)
	a.model = request.Model
	c := conversation{model: request.Model}
	for _, tool := range request.Tools {
		c.tools = append(c.tools, tool.Name)
	}
	for _, message := range request.Messages {
		for _, block := range blocksOf(message.Content) {
			if block["type"] == "tool_result" {
				c.outputs = append(c.outputs, textOf(block["content"]))
			} else if message.Role != "assistant" {
				c.heard(textOf(block["text"]))
			}
		}
	}
	return c
}

func (a *anthropicDialect) begin() {
	sendEvent(a.w, "message_start", object{"message": object{
		"id": "msg_" + rand.Text(), "type": "message", "role": "assistant", "model": a.model, "content": []any{},
		"usage": object{"input_tokens": 100, "output_tokens": 0},
	}})
}

func (a *anthropicDialect) block(start object, deltas ...object) {
	sendEvent(a.w, "content_block_start", object{"index": a.blocks, "content_block": start})
	for _, delta := range deltas {
		sendEvent(a.w, "content_block_delta", object{"index": a.blocks, "delta": delta})
	}
	sendEvent(a.w, "content_block_stop", object{"index": a.blocks})
	a.blocks++
}

func (a *anthropicDialect) say(text string) {
	a.block(object{"type": "text", "text": ""}, object{"type": "text_delta", "text": text})
}

func (a *anthropicDialect) think(text string) {
	a.block(object{"type": "thinking", "thinking": ""},
		object{"type": "thinking_delta", "thinking": text}, object{"type": "signature_delta", "signature": "c2lnbmVk"})
}

func (a *anthropicDialect) call(tool string, input object) {
	a.block(object{"type": "tool_use", "id": "toolu_" + rand.Text(), "name": tool, "input": object{}},
		object{"type": "input_json_delta", "partial_json": string(Must(json.Marshal(input)))})
}

func (a *anthropicDialect) end(how responseEnd) {
	reason := map[responseEnd]string{finished: "end_turn", calledTool: "tool_use", outOfTokens: "max_tokens"}[how]
	sendEvent(a.w, "message_delta", object{"delta": object{"stop_reason": reason}, "usage": object{"output_tokens": 20}})
	sendEvent(a.w, "message_stop", object{})
}

func (a *anthropicDialect) refusal(status, resetsIn int) object {
	if resetsIn > 0 {
		a.w.Header().Set("Anthropic-Ratelimit-Unified-Status", "rejected")
		a.w.Header().Set("Anthropic-Ratelimit-Unified-Reset", strconv.FormatInt(time.Now().Unix()+int64(resetsIn), 10))
	}
	kind := map[int]string{401: "authentication_error", 404: "not_found_error", 429: "rate_limit_error"}[status]
	return object{"type": "error", "error": object{"type": kind, "message": "scripted failure"}}
}

type geminiDialect struct {
	w    http.ResponseWriter
	path string // ends in MODEL:METHOD
}

func (g geminiDialect) read(body []byte) (c conversation) {
	var request struct {
		Contents []struct {
			Role  string
			Parts []struct {
				Text             string
				FunctionResponse *struct {
					Response struct{ Output, Error string }
				}
			}
		}
		Tools []struct{ FunctionDeclarations []struct{ Name string } }
	}
	_ = json.Unmarshal(body, &request)
	c.model, _, _ = strings.Cut(path.Base(g.path), ":")
	for _, tool := range request.Tools {
		for _, function := range tool.FunctionDeclarations {
			c.tools = append(c.tools, function.Name)
		}
	}
	for _, content := range request.Contents {
		for _, part := range content.Parts {
			if result := part.FunctionResponse; result != nil {
				c.outputs = append(c.outputs, result.Response.Output+result.Response.Error)
			} else if content.Role == "user" {
				c.heard(part.Text)
			}
		}
	}
	return c
}

func geminiCandidate(part object) object {
	return object{"content": object{"role": "model", "parts": []object{part}}}
}

func (g geminiDialect) send(part object) {
	sendData(g.w, object{"candidates": []object{geminiCandidate(part)}})
}

func (g geminiDialect) begin()            {}
func (g geminiDialect) say(text string)   { g.send(object{"text": text}) }
func (g geminiDialect) think(text string) { g.send(object{"text": text, "thought": true}) }

func (g geminiDialect) call(tool string, input object) {
	g.send(object{"functionCall": object{"name": tool, "args": input}})
}

func (g geminiDialect) end(how responseEnd) {
	candidate := geminiCandidate(object{"text": ""})
	candidate["finishReason"] = map[responseEnd]string{finished: "STOP", calledTool: "STOP", outOfTokens: "MAX_TOKENS"}[how]
	usage := object{"promptTokenCount": 100, "candidatesTokenCount": 20, "totalTokenCount": 120}
	sendData(g.w, object{"candidates": []object{candidate}, "usageMetadata": usage})
}

func (geminiDialect) refusal(status, resetsIn int) object {
	fault := object{"code": status, "message": "scripted failure"}
	if resetsIn > 0 {
		fault["details"] = []object{{"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": fmt.Sprint(resetsIn, "s")}}
	}
	return object{"error": fault}
}

type openAIDialect struct{ w http.ResponseWriter }

func (openAIDialect) read(body []byte) conversation {
	var request struct {
		Model    string
		Messages []chatMessage
		Tools    []struct{ Function struct{ Name string } }
	}
	_ = json.Unmarshal(body, &request)
	c := conversation{model: request.Model}
	for _, tool := range request.Tools {
		c.tools = append(c.tools, tool.Function.Name)
	}
	for _, message := range request.Messages {
		switch message.Role {
		case "tool":
			c.outputs = append(c.outputs, textOf(message.Content))
		case "user":
			for _, block := range blocksOf(message.Content) {
				c.heard(textOf(block["text"]))
			}
		}
	}
	return c
}

func (o openAIDialect) send(delta object) {
	sendData(o.w, object{"id": "scripted", "choices": []object{{"index": 0, "delta": delta}}})
}

func (o openAIDialect) begin()            { o.send(object{"role": "assistant"}) }
func (o openAIDialect) say(text string)   { o.send(object{"content": text}) }
func (o openAIDialect) think(text string) { o.send(object{"reasoning_content": text}) }

func (o openAIDialect) call(tool string, input object) {
	function := object{"name": tool, "arguments": string(Must(json.Marshal(input)))}
	o.send(object{"tool_calls": []object{{"index": 0, "id": "call_" + rand.Text(), "type": "function", "function": function}}})
}

func (o openAIDialect) end(how responseEnd) {
	reason := map[responseEnd]string{finished: "stop", calledTool: "tool_calls", outOfTokens: "length"}[how]
	sendData(o.w, object{
		"id": "scripted", "choices": []object{{"index": 0, "delta": object{}, "finish_reason": reason}},
		"usage": object{"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 120},
	})
	_, _ = fmt.Fprint(o.w, "data: [DONE]\n\n")
}

func (openAIDialect) refusal(status, _ int) object {
	return object{"error": object{"message": "scripted failure", "code": strconv.Itoa(status)}}
}
