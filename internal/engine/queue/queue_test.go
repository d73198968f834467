package queue

import (
	"context"
	"database/sql"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/testkit"
)

func TestMain(m *testing.M) { os.Exit(testkit.Run(m)) }

// open returns a queue that never polls for jobs, and is woken through the channel that it returns.
func open(t *testing.T, url string, opts Options) (*Queue, chan<- struct{}) {
	woken := make(chan struct{}, 1)
	opts.DB = testkit.Must(store.Open(t.Context(), url, filepath.Join(t.TempDir(), "db")))
	t.Cleanup(func() { _ = opts.DB.Close() })
	opts.Node, opts.Log, opts.PollEvery = "a", slog.New(slog.DiscardHandler), time.Hour
	if opts.Slots == nil {
		opts.Slots = map[string]*Slots{"work": NewSlots(func() (int, error) { return 1, nil })}
	}
	opts.Watch = func(string) (<-chan struct{}, func()) { return woken, func() {} }
	return testkit.Must(Open(t.Context(), opts)), woken
}

func start(t *testing.T, url string, opts Options) (*Queue, chan<- struct{}) {
	q, woken := open(t, url, opts)
	if err := q.Start(t.Context()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(q.Stop)
	return q, woken
}

func TestJobsAreWorkedInTheirOrderOnOurOwnWakeUp(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, url string) {
		worked := make(chan string, 2)
		q, wake := start(t, url, Options{Work: func(job Job, _ *Slot) error {
			worked <- job.TaskID
			return nil
		}})
		for range 10 {
			err := q.opts.DB.Write(t.Context(), func(ctx context.Context, tx *sql.Tx) error {
				return q.Insert(ctx, tx, []Job{{Queue: "work", Order: 2, TaskID: "second"}, {Queue: "work", Order: 1, TaskID: "first"}})
			})
			if err != nil {
				t.Fatal(err)
			}
			wake <- struct{}{}
			for _, want := range []string{"first", "second"} {
				if got := testkit.Receive(t, "a job", worked); got != want {
					t.Fatalf("the %s job was worked in place of the %s", got, want)
				}
			}
		}
	})
}

func TestChoreRecursAfterSuccessAndAfterFailure(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, url string) {
		var runs atomic.Int64
		start(t, url, Options{Chores: []Chore{{Name: "tidy", Every: 20 * time.Millisecond, Run: func(context.Context) error {
			if runs.Add(1) == 2 {
				return errors.New("it failed")
			}
			return nil
		}}}})
		testkit.Until(t, "it has run four times", func() bool { return runs.Load() >= 4 })
	})
}

// A job may run until another queue's has, as a crawl does. A start that failed after
// its first queues had begun would wait for such a job for ever.
func TestStartDoesNotFailPartWay(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, url string) {
		names := []string{"a", "bb", "ccc", "dddd", "eeeee", "fffff"}
		slots := map[string]*Slots{}
		var jobs []Job
		for _, name := range names {
			slots[name] = NewSlots(func() (int, error) { return 1, nil })
			jobs = append(jobs, Job{Queue: name})
		}
		var running atomic.Int64
		q, _ := open(t, url, Options{Slots: slots, Work: func(Job, *Slot) error {
			running.Add(1)
			<-t.Context().Done()
			return nil
		}})
		err := q.opts.DB.Write(t.Context(), func(ctx context.Context, tx *sql.Tx) error {
			// With this, River could not store the last of the two queues whose names are as long. A disk that fills up does the same.
			if _, err := tx.ExecContext(ctx, `CREATE UNIQUE INDEX by_length ON river_queue (length(name))`); err != nil {
				return err
			}
			return q.Insert(ctx, tx, jobs)
		})
		if err != nil {
			t.Fatal(err)
		}
		started := make(chan error, 1)
		go func() { started <- q.Start(t.Context()) }()
		if err := testkit.Receive(t, "the start's end", started); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(q.Stop)
		testkit.Until(t, "each queue's job runs", func() bool { return running.Load() == int64(len(names)) })
	})
}
