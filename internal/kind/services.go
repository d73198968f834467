package kind

import (
	"context"
	"encoding/json"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/ledger"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
)

// Meters returns the meter of an attempt. ctx is the attempt's.
type Meters func(ctx context.Context, a Attempt) Meter

// Meter records an attempt's calls to providers, keeps them within its caps, and pays for them if its workspace has credits.
type Meter interface {
	// Reserve holds the most that a call can cost which is yet to begin. It calls price only under a cap, or if the workspace pays with credits.
	Reserve(callID string, price ledger.Price) error
	// Begin stores the progress so far, and records a call that is about to be made. It first reserves,
	// unless price is nil. After an error, which is the attempt's outcome, the call must not be made.
	Begin(call ledger.Call, price ledger.Price) error
	// TryBegin is Begin for a call that must not wait. If it lacks only what other calls hold, it returns [ErrNotNow].
	TryBegin(call ledger.Call, price ledger.Price) error
	// End records what became of a call. It is stored with the next progress.
	End(outcome ledger.Outcome)

	// CheckRoom and Report are for a program that makes its own calls, whose kind has [Spec.CheckCap].
	// CheckRoom returns what the caps leave, or nil under none. After an error, which is the attempt's outcome, the program must not be started.
	CheckRoom() (left *int64, err error)
	// Report stores, shortly, what the whole task has cost so far. If that is past a cap, it calls passed, which must not block.
	Report(total int64, passed func(failure error))
}

// Signer returns the signed receipt that a task has, or is about to get in the transaction q.
type Signer func(ctx context.Context, q store.Querier, t *task.Record) (json.RawMessage, error)

// Diffs keeps what tasks have changed.
type Diffs interface {
	// Offer says how to get the diff of an attempt's work so far. ctx is the attempt's.
	Offer(ctx context.Context, a Attempt, diff func(context.Context) (string, error))
	// Keep sets the diff that is stored with the end of the attempt.
	Keep(a Attempt, diff string)
}

// Transcripts returns the transcript of an attempt's task. ctx is the attempt's.
type Transcripts func(ctx context.Context, a Attempt) Transcript

// Transcript stores what a task does. It slows a fast writer to the database's pace.
type Transcript interface {
	// Update adds the entries of steps that have ended, and replaces the list of those under way.
	// Any that is still under way when the attempt ends, in whatever way, gets an entry as cut off.
	Update(ended, running []api.Entry)
}

// Services is all that the daemon has for a kind. Each uses what it needs.
type Services struct {
	Settings    *config.Config
	Home        home.Dir
	DB          store.DB
	Grid        Grid
	Briefs      Briefs
	Meters      Meters
	Sign        Signer
	Diffs       Diffs
	Transcripts Transcripts
}

// Grid gives the carbon intensity of a region, or of the default one.
type Grid interface {
	Forecast(ctx context.Context, region string) (api.Forecast, error)
}
