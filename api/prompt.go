package api

import "encoding/json"

// KindPrompt is one model call, made now or later.
const KindPrompt = "prompt"

// The ways to make a model call.
const (
	ViaAuto   = "auto"   // a batch if more than 24 h remain and the provider can; else direct
	ViaDirect = "direct" // at the planned time, streamed
	ViaBatch  = "batch"  // at half the price, at a time that the provider chooses
)

// PromptInput is the input of a [KindPrompt] task.
type PromptInput struct {
	Prompt        string          `json:"prompt" doc:"At most 1 MiB."`
	System        string          `json:"system,omitempty"`
	Provider      string          `json:"provider,omitempty" enum:"anthropic,openai,gemini,ollama" doc:"anthropic by default."`
	Model         string          `json:"model,omitempty" doc:"Any name that the provider takes. One that longrein has no price for runs with an unknown cost."`
	MaxTokens     int64           `json:"max_tokens,omitempty"`
	Via           string          `json:"via,omitempty" enum:"auto,direct,batch" doc:"auto batches when more than 24 h remain before the deadline, and calls directly if the batch threatens it."`
	Candidates    []string        `json:"candidates,omitempty" doc:"Models to choose between, each as provider:model, in place of provider and model."`
	RouteWeights  *RouteWeights   `json:"route_weights,omitempty"`
	CarbonBudgetG float64         `json:"carbon_budget_g,omitempty" doc:"Refuse the task if its estimate, at the best time, is more grams than this."`
	BriefID       string          `json:"brief_id,omitempty" doc:"A saved brief to put before the prompt, marked as data."`
	BriefIDs      []string        `json:"brief_ids,omitempty" maxItems:"32" doc:"More saved briefs, which follow brief_id in this order."`
	Collection    string          `json:"collection,omitempty" doc:"Put a brief of this collection before the prompt, which is its question. It is compiled when the task starts, after any live task that ingests under that name."`
	OutputPath    string          `json:"output_path,omitempty" doc:"A new file for the answer: plain text, or {taskId, result, receipt} if it ends in .json. No other live task may have it."`
	Schema        json.RawMessage `json:"schema,omitempty" doc:"A JSON Schema that the answer must fit, of at most 64 KiB. It may refer to no file or URL."`
	Attach        []Attachment    `json:"attach,omitempty" doc:"Files for the model to read, of at most 20 MiB in all."`
}

// Attachment is a file that goes with a prompt. A task's stored input has all of it but Data.
type Attachment struct {
	Name      string `json:"name"`
	Data      []byte `json:"data,omitempty" doc:"A PNG, JPEG, WebP or GIF image, a PDF, or text in UTF-8."`
	MediaType string `json:"media_type,omitempty" doc:"Found from data, as are bytes and sha256."`
	Bytes     int64  `json:"bytes,omitempty"`
	SHA256    string `json:"sha256,omitempty"`
}

// MaxAttachedBytes is the most that a prompt's attachments hold together.
const MaxAttachedBytes = 20 << 20

// RouteWeights says how much each concern counts in choosing between candidates.
// Without any they are 0.6, 0.3 and 0.1; within one, a weight that is absent is 0.
type RouteWeights struct {
	Carbon  float64 `json:"carbon,omitempty" minimum:"0"`
	Cost    float64 `json:"cost,omitempty" minimum:"0"`
	Latency float64 `json:"latency,omitempty" minimum:"0"`
}

// PromptResult is the result of a [KindPrompt] task. The answer is its output.
type PromptResult struct {
	Provider     string   `json:"provider"`
	Model        string   `json:"model"`
	Routing      string   `json:"routing,omitempty" doc:"Why this model was chosen from the candidates."`
	Via          string   `json:"via,omitempty" enum:"direct,batch" doc:"How the answer came, or is being sought."`
	BatchID      string   `json:"batch_id,omitempty"`
	Finish       string   `json:"finish,omitempty" enum:"complete,max_tokens,refusal" doc:"Why the model stopped. With max_tokens the answer is cut short, and the task completes only if its own max_tokens did that."`
	AnswerOffset int64    `json:"answer_offset,omitempty" doc:"Where the answer starts in the output, after what earlier calls left."`
	InputTokens  *int64   `json:"input_tokens,omitempty"`
	OutputTokens *int64   `json:"output_tokens,omitempty"`
	CostUSD      *float64 `json:"cost_usd,omitempty" doc:"Of the call that answered; absent if unknown. The receipt has every call."`
	AnswerFrom   string   `json:"answer_from,omitempty" format:"uuid" doc:"The earlier task whose answer this row took over, with no call."`
	Warnings     []string `json:"warnings,omitempty"`
}

// [Failure] codes of a [KindPrompt] task. Others name a provider's fault.
const (
	FailRefused       = "refused"        // the model declined to answer
	FailEmptyAnswer   = "empty_answer"   // the model ended without a word
	FailCutShort      = "cut_short"      // a limit left no answer, or one that the task did not set left a part
	FailInvalidAnswer = "invalid_answer" // two answers in a row did not fit the schema
	FailOutput        = "output_failed"  // the answer is stored, but output_path could not be written
)
