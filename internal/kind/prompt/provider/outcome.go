package provider

import "fmt"

// Batch is the state of a batch, as it concerns one request. Once it has ended, it has an Answer,
// a Failure, or both if the answer did not end well.
type Batch struct {
	Status string // the provider's own word
	Ended  bool

	Answer  *Answer // also if the batch was cancelled or expired afterwards
	Failure *Fault
	// NeverRan says that the failure is the batch's and not the request's: it was
	// cancelled, expired or failed validation first.
	NeverRan bool
	// QueueFull says that the account had no room for so many tokens. QueueTokens is its limit, if the provider named that.
	QueueFull   bool
	QueueTokens int64

	Files []string // what to give to [Provider.Tidy]
}

// Result is what an ended batch says of one request.
type Result struct {
	ID    string
	Bytes int

	read func(Call) Batch
}

// For returns what became of the request, given its call.
func (r Result) For(call Call) Batch { return r.read(call) }

// neverRan records that the batch ended before its request ran.
func (b *Batch) neverRan(p *Provider, code, what string) {
	b.NeverRan = true
	b.Failure = &Fault{Code: code, Message: fmt.Sprintf("the batch at %s %s", p.settings.Title, what)}
}

func (b *Batch) cancelled(p *Provider) {
	b.neverRan(p, CodeBatchCancelled, "was cancelled before its request ran")
}

func (b *Batch) expired(p *Provider) {
	b.neverRan(p, CodeBatchExpired, "expired before its request ran")
	b.Failure.Transient = true
}

// failed records the request's own error, for which neither provider bills.
func (b *Batch) failed(p *Provider, status int, body string) {
	b.Failure = p.refusal(status, body)
	b.Failure.MayBeBilled = false
}

// lost records that the batch ended with no word of its request.
func (b *Batch) lost(p *Provider) {
	b.Failure = &Fault{Code: CodeBrokenReply, MayBeBilled: true, Message: fmt.Sprintf("the batch at %s has ended, but holds no result for this task", p.settings.Title)}
}
