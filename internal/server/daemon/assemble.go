package daemon

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/engine"
	"github.com/longrein/longrein/internal/evidence"
	"github.com/longrein/longrein/internal/feature/billing"
	"github.com/longrein/longrein/internal/feature/branches"
	"github.com/longrein/longrein/internal/feature/delivery"
	"github.com/longrein/longrein/internal/feature/diffs"
	"github.com/longrein/longrein/internal/feature/notify"
	"github.com/longrein/longrein/internal/feature/planner"
	"github.com/longrein/longrein/internal/feature/quota"
	"github.com/longrein/longrein/internal/feature/receipts"
	"github.com/longrein/longrein/internal/feature/routine"
	"github.com/longrein/longrein/internal/feature/transcripts"
	"github.com/longrein/longrein/internal/files/safepath"
	"github.com/longrein/longrein/internal/install/service"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/netx/guard"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/server/httpapi"
	"github.com/longrein/longrein/internal/server/metrics"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/text/when"
)

// assemble adds the features and the kinds to the tasks in the database, and opens the engine on them.
func (d *daemon) assemble(ctx context.Context, key receipts.Key, observer *metrics.Metrics) (*engine.Engine, httpapi.Features, error) {
	node, err := nodeID(d.opts.Home, d.db)
	if err != nil {
		return nil, httpapi.Features{}, fmt.Errorf("identify this node: %w", err)
	}
	homeID, err := d.opts.Home.Identity()
	if err != nil {
		return nil, httpapi.Features{}, fmt.Errorf("identify this home: %w", err)
	}
	tasks, specs := taskdb.New(d.db, node), kind.Set{}

	// Their hooks run in this order.
	var features httpapi.Features
	features.Quota = quota.New(tasks, func() (int64, error) { return config.MaxStorage.Get(d.config) })
	payer := billing.New(tasks, specs, observer.CallEnded)
	features.Delivery = delivery.New(tasks, d.log)
	features.Diffs = diffs.New(tasks, specs)
	features.Transcripts = transcripts.New(tasks, specs)
	features.Receipts = receipts.New(tasks, specs, key)
	features.Notify = notify.New(tasks, specs, notify.Options{
		Envs: d.opts.Home.EnvsOf("notices"), Guard: func() (guard.Guard, error) { return config.ContextAllowHosts.Get(d.config) },
	})
	features.Routines = routine.New(tasks, routine.Options{
		Envs: d.opts.Home.EnvsOf("routines"), CheckRoom: features.Quota.Check, Tell: features.Notify.Tell,
		Zone: func() string { return when.LocalZone(d.opts.Getenv) }, RebootAdvice: func() string { return service.RebootAdvice(string(d.opts.Home)) },
	})
	plans := planner.New(tasks, specs, d.grid)
	tasks.Add(branches.Hooks(), observer.Hooks())

	services := kind.Services{
		Settings: d.config, Home: d.opts.Home, DB: d.db, Grid: d.grid, Meters: payer.Meter, Sign: features.Receipts.Sign, Diffs: features.Diffs,
		Transcripts: features.Transcripts.Open, Briefs: kind.Briefs{Evidence: evidence.ForPrompts{DB: d.db}},
	}
	for _, describe := range slices.Concat(kinds, d.opts.MoreKinds) {
		specs.Add(describe(services))
	}
	concurrency, err := d.concurrency(specs)
	if err != nil {
		return nil, features, err
	}
	host, _ := os.Hostname() // The id alone will do.
	e, err := engine.Open(ctx, engine.Options{
		Tasks: tasks, Kinds: specs, Concurrency: concurrency, Planner: plans, Log: d.log,
		Chores: []engine.Chore{
			{Name: "replan", Every: planner.ReplanEvery, Run: plans.Replan},
			{Name: "delete abandoned text", Every: time.Minute, Run: func(ctx context.Context) error { return evidence.DeleteAbandoned(ctx, d.db) }},
			{Name: "keep the index", Every: time.Minute, Run: func(ctx context.Context) error { return evidence.KeepIndex(ctx, d.db) }},
			{Name: "finish withdrawals", Every: 10 * time.Minute, Run: func(ctx context.Context) error { return evidence.FinishWithdrawals(ctx, d.db) }},
		},
		NodeName: strings.TrimSpace(node + " on " + host), Place: engine.Place{ProcessScope: proc.Scope(), Home: homeID}, Evicted: d.exit,
		EnvDir: d.opts.Home.Envs(), Retention: func() (time.Duration, error) { return config.Retention.Get(d.config) },
	})
	features.Branches = branches.New(tasks, specs, e, features.Diffs)
	features.Routines.Engine = e
	return e, features, err
}

// concurrency returns a reader of the setting of each kind that has one, and refuses a value that is wrong now.
func (d *daemon) concurrency(specs kind.Set) (map[string]func() (int, error), error) {
	readers := map[string]func() (int, error){}
	for name := range specs {
		setting, err := config.Lookup(name + ".concurrency")
		if err != nil {
			continue
		}
		readers[name] = func() (int, error) { return config.Key[int]{Info: setting}.Get(d.config) }
		if _, err := readers[name](); err != nil {
			return nil, err
		}
	}
	return readers, nil
}

func (d *daemon) checkModelsPath(field, path string) error {
	rules, err := safepath.New(d.config, d.opts.Home, nil)
	if err != nil {
		return err
	}
	return rules.Check(field, path)
}
