// Package delivery hands each task's result, and each question that it waits on, once to the conversation that asked for it.
package delivery

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"log/slog"
	"slices"
	"sync"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// Delivery is the feature.
type Delivery struct {
	tasks *taskdb.DB
	log   *slog.Logger

	mu sync.Mutex
	// replying counts the calls on this node that are about to reply with a conversation's task.
	replying map[conversationTask]int
	// latestWait numbers the latest wait for each conversation's results.
	latestWait map[taskdb.Topic]int
	waits      int
}

type conversationTask struct{ conversation, shortID string }

// New adds the feature.
func New(tasks *taskdb.DB, log *slog.Logger) *Delivery {
	d := &Delivery{tasks: tasks, log: log, replying: map[conversationTask]int{}, latestWait: map[taskdb.Topic]int{}}
	tasks.Add(taskdb.Hooks{BeforeSave: track})
	return d
}

// topicResults says that a conversation may have a result to take.
func topicResults(workspace, conversation string) taskdb.Topic {
	sum := sha256.Sum256([]byte(workspace + conversation))
	return taskdb.Topic("r:" + hex.EncodeToString(sum[:8]))
}

// track notes that a result is owed whenever a task is set to produce one, and wakes its conversation when it has, or asks a question.
func track(_ context.Context, tx *taskdb.Tx, rows []*taskdb.Row) error {
	for _, r := range rows {
		if r.Origin.Conversation == "" {
			continue
		}
		// What was said of a question does not count for the next one, nor for the result.
		if r.BecomesLive() || r.Before.Live() && (r.ChangesQuestion() || r.Before.Question != nil && !r.Live()) {
			r.Delivery = task.Owed
			r.OfferedUntil = nil
		}
		switch {
		case r.WaitsForAnswer():
			tx.Publish(topicResults(r.WorkspaceID, r.Origin.Conversation))
		case r.Settled():
			// A conversation need not be told of work that it ended before it began.
			if r.Before.Live() && r.Stop != nil && r.Caller.Conversation == r.Origin.Conversation {
				r.Delivery = task.Delivered
			}
			tx.Publish(topicResults(r.WorkspaceID, r.Origin.Conversation))
		}
	}
	return nil
}

// WillReply keeps [Delivery.Take] from taking tasks that the caller's own reply will
// hold, until done is called. Otherwise a conversation that waits on a task
// would also be woken for it.
func (d *Delivery) WillReply(c access.Caller, names ...string) (done func()) {
	if c.Conversation == "" {
		return func() {}
	}
	d.countReplies(c, names, 1)
	return func() {
		d.countReplies(c, names, -1)
		d.tasks.Publish(topicResults(c.Workspace, c.Conversation))
	}
}

func (d *Delivery) countReplies(c access.Caller, names []string, change int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, name := range names {
		ref, err := task.ParseRef(name)
		if err != nil {
			continue
		}
		key := conversationTask{c.Conversation, ref.Short()}
		d.replying[key] += change
		if d.replying[key] == 0 {
			delete(d.replying, key)
		}
	}
}

func (d *Delivery) isReplying(r *taskdb.Row) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.replying[conversationTask{r.Origin.Conversation, r.ShortID}] > 0
}

// Replied records that the caller's reply holds these tasks. If that cannot be
// stored, a result may arrive twice, which is better than failing the call.
func (d *Delivery) Replied(ctx context.Context, c access.Caller, tasks ...api.Task) {
	tasks = slices.DeleteFunc(slices.Clone(tasks), func(t api.Task) bool { return !hasNews(&t) || t.Origin.Conversation != c.Conversation })
	if c.Conversation == "" || len(tasks) == 0 || ctx.Err() != nil {
		return
	}
	err := d.tasks.Write(ctx, func(ctx context.Context, tx *taskdb.Tx) error {
		for _, t := range tasks {
			r, err := taskdb.LoadOne(ctx, tx, taskdb.SelectWithoutInput+`t.id = $1`+tx.Lock(), t.ID)
			if r != nil && sameNews(&r.Task, &t) && r.Delivery != delivered(r) {
				r.Delivery = delivered(r)
				err = tx.Save(ctx, r)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		d.log.Warn("cannot record a delivery", "error", err)
	}
}

// hasNews reports whether a task has something for its conversation: its result, or a question that it waits on.
func hasNews(t *api.Task) bool { return t.Settled() || t.WaitsForAnswer() }

// sameNews reports whether a task still has the news that was told.
func sameNews(now, told *api.Task) bool {
	if told.Live() {
		return now.WaitsForAnswer() && now.Question.ID == told.Question.ID
	}
	return now.Settled() && now.Attempts == told.Attempts
}

// delivered is the stage of a task whose news has arrived.
func delivered(r *taskdb.Row) task.Delivery {
	if r.Live() {
		return task.QuestionDelivered
	}
	return task.Delivered
}
