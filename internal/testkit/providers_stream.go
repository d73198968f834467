package testkit

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
)

// ending is how a script has its answer end.
type ending struct {
	stopReason, finishReason string // in Anthropic's words, and in OpenAI's
	counted                  bool
}

func scripted(script []step, verb string) bool {
	return slices.ContainsFunc(script, func(s step) bool { return s.verb == verb })
}

func endingOf(script []step) ending {
	counted := !scripted(script, "no-usage")
	for _, s := range script {
		if s.verb == "finish" {
			return ending{s.arg, s.arg, counted}
		}
	}
	switch {
	case scripted(script, "refuse"):
		return ending{"refusal", "content_filter", counted}
	case scripted(script, "max_tokens"):
		return ending{"max_tokens", "length", counted}
	default:
		return ending{"end_turn", "stop", counted}
	}
}

func (e ending) messageUsage(output int) object {
	if !e.counted {
		return nil
	}
	return object{"input_tokens": InputTokens, "output_tokens": output}
}

func (e ending) chatUsage() object {
	if !e.counted {
		return nil
	}
	return object{"prompt_tokens": InputTokens, "completion_tokens": OutputTokens, "total_tokens": InputTokens + OutputTokens}
}

func (p *Providers) stream(x exchange) {
	script := steps(x.Prompt)
	reply := &modelStream{exchange: x, ending: endingOf(script)}
	var spoilt bool
	var usual string
	p.locked(func() { spoilt, usual = p.spoils(x.ModelCall), p.usualAnswer(x.ModelCall) })
	if spoilt {
		reply.say(preamble)
	}
	for _, s := range script {
		switch s.verb {
		case "say":
			reply.say(s.arg)
		case "silent":
			reply.say("")
		case "drip":
			reply.say(s.arg)
			p.wait(x, nil)
			return
		case "gate":
			if !p.wait(x, p.gate(s.arg)) {
				return
			}
		case "fail":
			if status, message := p.failure(x, s); status != 0 {
				reply.breakOff(status, message)
				return
			}
		case "echo-key":
			x.refuseKey()
			return
		case "cut":
			panic(http.ErrAbortHandler)
		case "eof":
			return
		}
	}
	if !reply.begun {
		reply.say(usual)
	}
	p.locked(func() { p.answered[x.Prompt]++ })
	reply.end()
}

// preamble begins an answer that is spoilt.
const preamble = "Certainly! "

// modelStream writes an answer as Anthropic's events, Ollama's lines, or the others' chunks.
type modelStream struct {
	exchange
	ending
	begun bool
}

func (m *modelStream) data(data any) {
	m.w.Header().Set("Content-Type", "text/event-stream")
	_, _ = fmt.Fprintf(m.w, "data: %s\n\n", data)
	_ = http.NewResponseController(m.w).Flush()
}

func (m *modelStream) line(value object) {
	m.w.Header().Set("Content-Type", "application/x-ndjson")
	_ = json.NewEncoder(m.w).Encode(value)
	_ = http.NewResponseController(m.w).Flush()
}

func (m *modelStream) chunk(usage object, choices ...object) {
	m.data(Must(json.Marshal(object{
		"id": "chatcmpl-1", "object": "chat.completion.chunk", "model": m.Model, "choices": append([]object{}, choices...), "usage": usage,
	})))
}

func (m *modelStream) say(text string) {
	first := !m.begun
	m.begun = true
	if m.Provider == "ollama" {
		m.line(object{"model": m.Model, "message": object{"role": "assistant", "content": text}, "done": false})
		return
	}
	if m.Provider != "anthropic" {
		m.chunk(nil, object{"index": 0, "delta": object{"content": text}})
		return
	}
	if first {
		sendEvent(m.w, "message_start", object{"message": object{"id": "msg_1", "role": "assistant", "model": m.Model, "usage": m.messageUsage(1)}})
		sendEvent(m.w, "content_block_start", object{"index": 0, "content_block": object{"type": "text", "text": ""}})
	}
	sendEvent(m.w, "content_block_delta", object{"index": 0, "delta": object{"type": "text_delta", "text": text}})
}

func (m *modelStream) end() {
	if m.Provider == "ollama" {
		last := object{"model": m.Model, "message": object{"role": "assistant", "content": ""}, "done": true, "done_reason": m.finishReason}
		if m.counted {
			last["prompt_eval_count"], last["eval_count"] = InputTokens, OutputTokens
		}
		m.line(last)
		return
	}
	if m.Provider != "anthropic" {
		m.chunk(nil, object{"index": 0, "delta": object{}, "finish_reason": m.finishReason})
		m.chunk(m.chatUsage())
		m.data("[DONE]")
		return
	}
	sendEvent(m.w, "content_block_stop", object{"index": 0})
	sendEvent(m.w, "message_delta", object{"delta": object{"stop_reason": m.stopReason}, "usage": m.messageUsage(OutputTokens)})
	sendEvent(m.w, "message_stop", object{})
}

func (m *modelStream) breakOff(status int, message string) {
	switch {
	case !m.begun:
		m.fail(status, message)
	case m.Provider == "anthropic":
		sendEvent(m.w, "error", errorBody(status, message))
	case m.Provider == "ollama":
		m.line(object{"error": message, "status": status})
	default:
		m.data(Must(json.Marshal(errorBody(status, message))))
	}
}

// wholeAnswer is the body of a call's answer in a batch. It needs p.mu.
func (p *Providers) wholeAnswer(provider string, call ModelCall) object {
	script, text := steps(call.Prompt), ""
	if p.spoils(call) {
		text = preamble
	}
	for _, s := range script {
		if s.verb == "say" {
			text += s.arg
		}
	}
	if !scripted(script, "silent") {
		text = cmp.Or(text, p.usualAnswer(call))
	}
	end := endingOf(script)
	if provider == "anthropic" {
		return object{
			"type": "message", "role": "assistant", "model": call.Model, "content": []object{{"type": "text", "text": text}},
			"stop_reason": end.stopReason, "usage": end.messageUsage(OutputTokens),
		}
	}
	return object{
		"object": "chat.completion", "model": call.Model, "usage": end.chatUsage(),
		"choices": []object{{"index": 0, "message": object{"role": "assistant", "content": text}, "finish_reason": end.finishReason}},
	}
}
