package prompt

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind/prompt/provider"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/words"
)

// sharedBatch is one of a group's batches. Its rows are those that have its number in the table group_rows.
type sharedBatch struct {
	Number int `json:"number"`
	// Ref names it at the provider, and begins the id of each of its requests.
	Ref      string `json:"ref"`
	Provider string `json:"provider"`
	Model    string `json:"model"`
	Rows     int    `json:"rows"`
	Size     size   `json:"size"`
	// FallBackAt is when it threatens the deadline of a row that may call directly.
	FallBackAt *time.Time `json:"fall_back_at,omitempty"`

	// Since is stored before the creation is sent, so one whose reply is lost is looked for, and never made twice.
	Since     *time.Time `json:"since,omitempty"`
	File      string     `json:"file,omitempty"`
	ID        string     `json:"id,omitempty"` // empty until the batch is proven to be ours
	Cancelled *time.Time `json:"cancelled,omitempty"`
	// CancelTried is set once a look has found it unwanted, and FellBack once its rows have given up on it.
	CancelTried bool `json:"cancel_tried,omitempty"`
	FellBack    bool `json:"fell_back,omitempty"`
	// Restored keeps its files at the provider: the server that made the backup may have yet to read them.
	Restored bool `json:"restored,omitempty"`

	Next   time.Time `json:"next,omitzero"`    // when to send it, or look at it
	Booked bool      `json:"booked,omitempty"` // it has waited for its turn to be made
	Faults int       `json:"faults,omitempty"` // creations in a row that failed
	Note   string    `json:"note,omitempty"`   // the provider's status, or a fault
}

// size is what requests count towards a provider's limits.
type size struct {
	Bytes  int64 `json:"bytes"`
	Tokens int64 `json:"tokens"`
}

// room is what a group has learnt of the limits of its account, which no provider tells beforehand.
type room struct {
	// Tokens, unless 0, is the most that a batch may queue. One goes at a time then. Limit is the most that it can grow to.
	Tokens int64 `json:"tokens,omitempty"`
	Limit  int64 `json:"limit,omitempty"`
	// Bytes, unless 0, is the most that a gateway takes.
	Bytes int64 `json:"bytes,omitempty"`
	// From is when to try again, after so many Refusals in a row.
	From     time.Time `json:"from,omitzero"`
	Refusals int       `json:"refusals,omitempty"`
}

// whileQueueIsFull spaces the batches that find the account's queue taken by others.
var whileQueueIsFull = task.RetryPolicy{Retries: task.Unlimited, FirstWait: time.Second, Factor: 4, LongestWait: 30 * time.Minute}

// learn makes the next batches smaller or later, after the provider's queue had no room for one of so many tokens.
// limit is the one that the provider named, or 0. alone says that the group had no other batch there.
func (r *room) learn(tokens, limit int64, alone bool) {
	r.Limit = limit * 9 / 10 // Our count of tokens is a guess.
	switch {
	case limit > 0 && (tokens > r.Limit || !alone):
		r.Tokens = max(r.Limit, 1)
		return
	case alone:
		r.Tokens = max(tokens/2, 1)
	default:
		r.Tokens = tokens
	}
	r.Refusals++
	wait, _ := whileQueueIsFull.Next(r.Refusals)
	r.From = time.Now().Add(wait)
}

// grow allows larger batches, after one has run.
func (r *room) grow() {
	r.Refusals = 0
	r.Tokens = min(r.Tokens*3/2, cmp.Or(r.Limit, r.Tokens*3/2))
}

// requestSize never counts fewer bytes than the row's request has, unless a brief is mostly characters that JSON escapes.
func (r *run) requestSize() size {
	const envelope = 512
	in := r.sized()
	bytes := int64(envelope + len(r.task.Input) + len(r.in.Schema) + 2*in.briefBytes)
	for _, file := range r.in.Attach {
		if file.MediaType == plainText {
			bytes += envelope + 6*file.Bytes
		} else {
			bytes += envelope + file.Bytes*4/3
		}
	}
	return size{Bytes: bytes, Tokens: guessTokens(in).Input}
}

// takes reports whether a request fits in. The first always does.
func (b *sharedBatch) takes(more size, room room) bool {
	requests, bytes := provider.BatchLimits(b.Provider)
	bytesFit := b.Size.Bytes+more.Bytes <= cmp.Or(room.Bytes, bytes)
	tokensFit := room.Tokens == 0 || b.Size.Tokens+more.Tokens <= room.Tokens
	return b.Rows == 0 || b.Rows < requests && bytesFit && tokensFit
}

func (b *sharedBatch) add(r *run, more size) {
	b.Provider, b.Model = r.result.Provider, r.result.Model
	b.Rows++
	b.Size.Bytes += more.Bytes
	b.Size.Tokens += more.Tokens
	if r.in.Via == api.ViaAuto && r.task.Deadline != nil && (b.FallBackAt == nil || r.fallbackAt().Before(*b.FallBackAt)) {
		b.FallBackAt = new(r.fallbackAt())
	}
}

// callID names a row's call in the ledger, and at the provider.
func (b *sharedBatch) callID(row int) string { return b.Ref + "-" + strconv.Itoa(row) }

func (b *sharedBatch) pastFallBack(by time.Duration) bool {
	return b.FallBackAt != nil && !time.Now().Before(b.FallBackAt.Add(by))
}

// lookLater makes looks rarer with the time since the batch was made, or cancelled.
func (b *sharedBatch) lookLater(note string) {
	b.Note = task.Line(note, 200)
	b.lookIn(pollInterval(*cmp.Or(b.Cancelled, b.Since)))
}

func (b *sharedBatch) lookIn(wait time.Duration) {
	b.Next = time.Now().Add(wait)
	if b.FallBackAt != nil && !b.pastFallBack(0) {
		b.Next = earlier(b.Next, *b.FallBackAt)
	}
}

// describe words the batch as something to wait for.
func (b *sharedBatch) describe() string {
	what := fmt.Sprintf("batch %s of %s at %s to end", b.ID, words.Count(b.Rows, "row"), b.Provider)
	if b.Since == nil {
		what = b.Provider + " to take a batch"
	} else if b.ID == "" {
		what = b.Provider + " to show whether it made a batch"
	}
	if b.Note != "" {
		what += " (" + b.Note + ")"
	}
	return what
}
