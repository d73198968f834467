package prompt_test

import (
	"context"
	"database/sql"
	"encoding/json"
	"io"
	"log/slog"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/carbon"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/engine"
	"github.com/longrein/longrein/internal/feature/billing"
	"github.com/longrein/longrein/internal/feature/planner"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/group"
	"github.com/longrein/longrein/internal/kind/prompt"
	"github.com/longrein/longrein/internal/ledger"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/emptydb"
)

// node is a real engine on SQLite, which runs prompts and groups against scripted providers.
type node struct {
	*engine.Engine
	*testing.T

	db        *lossyDB
	me        access.Caller
	providers *testkit.Providers
}

// startNode takes variables, as NAME=VALUE, that replace those of the scripted providers.
func startNode(t *testing.T, variables ...string) *node {
	t.Parallel()
	dir := home.Dir(t.TempDir())
	db := &lossyDB{DB: emptydb.Open(t, "", filepath.Join(string(dir), "db"))}
	n := &node{T: t, db: db, me: testkit.Must(access.Local(t.Context(), db)), providers: testkit.NewProviders(t)}
	env := map[string]string{}
	for _, variable := range append(n.providers.Env(), variables...) {
		name, value, _ := strings.Cut(variable, "=")
		env[name] = value
	}
	tasks, kinds := taskdb.New(db, engine.SoleNode), kind.Set{}
	services := kind.Services{
		Settings: config.New(dir, func(name string) string { return env[name] }), Home: dir, DB: db, Grid: noGrid{},
		Briefs: kind.Briefs{Evidence: evidence{db: db}}, Meters: billing.New(tasks, kinds, func(ledger.Outcome) {}).Meter,
	}
	kinds.Add(prompt.Spec(services), group.Spec(services))
	n.Engine = testkit.Must(engine.Open(t.Context(), engine.Options{
		Tasks: tasks, Kinds: kinds, Planner: planner.New(tasks, kinds, noGrid{}), Log: slog.New(slog.DiscardHandler),
		EnvDir: filepath.Join(string(dir), "envs"), Retention: func() (time.Duration, error) { return engine.KeepForever, nil },
	}))
	t.Cleanup(func() {
		n.Close()
		_ = db.Close()
	})
	n.Work()
	return n
}

func (n *node) submit(kindName string, input any) string {
	t, _, err := n.Submit(n.Context(), n.me, api.SubmitRequest{Kind: kindName, Input: testkit.Must(json.Marshal(input))})
	if err != nil {
		n.Fatal(err)
	}
	return t.ID
}

// submitRows starts a group whose rows have one column, "text".
func (n *node) submitRows(in api.PromptInput, texts ...string) string {
	id := n.submit(api.KindGroup, api.GroupInput{Rows: &api.RowsInput{Prompt: in, Columns: []string{"text"}, Count: len(texts)}})
	var page api.RowsRequest
	for _, text := range texts {
		page.Rows = append(page.Rows, api.Row{Cells: []json.RawMessage{testkit.Must(json.Marshal(text))}})
	}
	testkit.Must(n.AddRows(n.Context(), n.me, id, page))
	return id
}

func (n *node) settled(id string) api.Task {
	n.Helper()
	reply := testkit.Must(n.Wait(n.Context(), n.me, api.WaitRequest{IDs: []string{id}, TimeoutS: new(testkit.Patience.Seconds())}))
	if reply.TimedOut {
		n.Fatalf("the task is still %s", reply.Tasks[0].Status)
	}
	return reply.Tasks[0]
}

func (n *node) count(table string) int {
	return testkit.Must(store.Column[int](n.Context(), n.db.Reader(), `SELECT count(*) FROM `+table))[0]
}

// lossyDB can lose the reply to a commit.
type lossyDB struct {
	store.DB

	// loseFirstWith is a query. The reply to the first commit after which it selects a row is lost.
	loseFirstWith atomic.Pointer[string]
	// fault is the last error of a transaction that was not the database's own.
	fault atomic.Pointer[error]
}

func (db *lossyDB) Write(ctx context.Context, fn store.TxFunc) error {
	lose := false
	err := db.DB.Write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if err := fn(ctx, tx); err != nil {
			return err
		}
		query := db.loseFirstWith.Load()
		if query == nil {
			return nil
		}
		err := tx.QueryRowContext(ctx, `SELECT EXISTS (`+*query+`)`).Scan(&lose)
		if lose {
			db.loseFirstWith.Store(nil)
		}
		return err
	})
	if err != nil {
		db.fault.Store(&err)
	} else if lose {
		return io.ErrUnexpectedEOF
	}
	return err
}

type noGrid struct{}

func (noGrid) Forecast(context.Context, string) (api.Forecast, error) { return api.Forecast{}, io.EOF }

func (noGrid) Plan(_ context.Context, _ string, req carbon.Request) (carbon.Choice, *api.Forecast, error) {
	return carbon.Unplanned(req, "there is no forecast"), nil, nil
}

// evidence compiles a brief only once a write has gone through, as a stop must be able to meanwhile.
type evidence struct {
	kind.Evidence

	db store.DB
}

func (evidence) Check(context.Context, string, string, string, bool) (int, error) { return 0, nil }

func (e evidence) Compile(ctx context.Context, _, _, prompt string) (string, error) {
	if strings.Contains(prompt, "no brief") {
		return "", &api.Error{Code: api.CodeNotFound, Message: "there is none"}
	}
	return "The brief.\n", e.db.Write(ctx, func(context.Context, *sql.Tx) error { return nil })
}
