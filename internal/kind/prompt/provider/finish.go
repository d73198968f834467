package provider

import "strings"

// Finish says why a model stopped.
type Finish string

// The known reasons to stop.
const (
	Complete      Finish = "complete"
	MaxTokens     Finish = "max_tokens"     // a limit on the answer's length, whoever set it
	ContextWindow Finish = "context_window" // the prompt and the answer have filled it
	Refusal       Finish = "refusal"
)

// finishOf reads a reason in any provider's words, since a gateway passes on those of
// the provider behind it. It returns "" for one that it does not know.
func finishOf(reason string) Finish {
	general, _ := reasonWords(reason)
	switch general {
	case "stop", "end_turn", "stop_sequence", "eos", "eos_token", "complete", "completed":
		return Complete
	case "length", "max_tokens", "max_output_tokens":
		return MaxTokens
	case "model_context_window_exceeded", "model_length":
		return ContextWindow
	case "refusal", "content_filter", "content_filtered", "guardrail_intervened", "sensitive",
		"safety", "recitation", "blocklist", "prohibited_content", "spii", "model_armor",
		"image_safety", "image_prohibited_content", "image_recitation":
		return Refusal
	}
	return ""
}

// mayPass reports whether a reason is a mishap that the same call need not meet again.
func mayPass(reason string) bool {
	switch _, particular := reasonWords(reason); particular {
	case "error", "network_error", "insufficient_system_resource":
		return true
	case "malformed_function_call": // Gemini can attempt a tool call though it was offered no tool.
		return true
	}
	return false
}

// noReason reports whether a reason only says that there is none yet.
func noReason(reason string) bool {
	general, _ := reasonWords(reason)
	return general == "" || general == "null" || general == "finish_reason_unspecified"
}

// reasonWords splits one such as Gemini's "content_filter: RECITATION". Most are one word, which is then both.
func reasonWords(reason string) (general, particular string) {
	general, particular, found := strings.Cut(strings.ToLower(reason), ":")
	if !found {
		particular = general
	}
	return strings.TrimSpace(general), strings.TrimSpace(particular)
}
