package engine

import (
	"cmp"
	"context"
	"encoding/json"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// Answer answers a task's question, and returns the task that goes on with that: the same
// one or, if it has completed, a new one on its thread. The first answer wins.
func (e *Engine) Answer(ctx context.Context, c access.Caller, name string, req api.AnswerRequest) (api.Task, error) {
	if req.Allow {
		if err := mayAllow(c); err != nil {
			return api.Task{}, err
		}
	}
	var ended *task.Record
	t, err := e.control(ctx, c, name, func(tx *taskdb.Tx, r *taskdb.Row) error {
		ended = nil
		if r.Status == api.Completed {
			ended = &r.Record
			return r.CheckAnswer(req)
		}
		tx.Publish(taskdb.TopicAttempt(r.Claim))
		return r.TakeAnswer(req, c.Account, e.now())
	})
	if ended == nil || err != nil {
		return t, err
	}
	return retryDuplicates(func() (api.Task, error) { return e.answerWithFollowUp(ctx, c, ended, req) })
}

// mayAllow refuses all but a person on the socket, since an approval lets work out of its sandbox.
func mayAllow(c access.Caller) error {
	switch {
	case c.Remote():
		return access.SocketOnly("allowing what an agent asks for")
	case c.Model:
		return refuse.With(api.CodeForbidden, `only a person may allow what an agent asks for. Deny it, or ask the user to run "longrein answer ID --allow".`)
	}
	return nil
}

// answerWithFollowUp closes the question of a completed task, and starts the follow-up, in one transaction.
func (e *Engine) answerWithFollowUp(ctx context.Context, c access.Caller, ended *task.Record, req api.AnswerRequest) (api.Task, error) {
	req.QuestionID = ended.Question.ID
	input, err := e.kinds.Of(ended).Threads.FollowUp(ended, cmp.Or(req.Text, task.Declined))
	if err != nil {
		return api.Task{}, err
	}
	encoded, err := json.Marshal(input)
	if err != nil {
		return api.Task{}, err
	}
	if req.Env == nil && !c.Remote() {
		req.Env, _ = e.envs.Load(ended.WorkspaceID, ended.ID) // Without it, the follow-up gets what any task gets.
	}
	origin := req.Origin
	if origin.Conversation == "" {
		origin = ended.Origin
	}
	draft, err := e.Prepare(ctx, c, api.SubmitRequest{
		Kind: ended.Kind, Input: encoded, Title: ended.Title, TimeoutS: ended.TimeoutS, Origin: origin, Detach: ended.Detach, Env: req.Env,
	})
	if err != nil {
		return api.Task{}, err
	}
	var followUp *taskdb.Row
	err = e.tasks.Write(ctx, func(ctx context.Context, tx *taskdb.Tx) error {
		r, err := taskdb.Find(ctx, tx, taskdb.SelectWithoutInput, c.Workspace, ended.ID, tx.Lock())
		if err != nil {
			return err
		}
		if err := r.TakeAnswer(req, c.Account, e.now()); err != nil {
			return err
		}
		if err := tx.Save(ctx, r); err != nil {
			return err
		}
		followUp, _, err = e.SubmitIn(ctx, tx, draft)
		return err
	})
	if err != nil {
		e.discardUnlessStored(draft, err)
		return api.Task{}, err
	}
	return e.Present(c, followUp), nil
}
