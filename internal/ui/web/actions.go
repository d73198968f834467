package web

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/text/words"
	"github.com/longrein/longrein/internal/ui/delegate"
)

// maxChosen is how many tasks can be selected for one cancel.
const maxChosen = 200

// stopTask announces a stop's outcome, and its proof.
func stopTask(stop func(*client.Client, context.Context, string) (api.StopReply, error)) func(*request) (string, error) {
	return func(req *request) (string, error) {
		reply, err := stop(req.client, req.ctx, req.PathValue("id"))
		if t := reply.Task; t.Stop != nil {
			return fmt.Sprintf("%s %s: %s.", sentence(statusOf(t)), t.ShortID, words.Proof(t.Stop)), err
		}
		return fmt.Sprintf("%s had already ended: it is %s.", reply.Task.ShortID, reply.Task.Status), err
	}
}

// cancelChosen stops all its tasks at once, so that none runs on while another's stop is confirmed.
func cancelChosen(req *request) (string, error) {
	ids := req.PostForm["task"]
	if len(ids) == 0 || len(ids) > maxChosen {
		return "", refuse.With(api.CodeInvalid, "select from 1 to %d tasks.", maxChosen)
	}
	replies, errs := make([]api.StopReply, len(ids)), make([]error, len(ids))
	var stops sync.WaitGroup
	for i, id := range ids {
		stops.Go(func() { replies[i], errs[i] = req.client.Cancel(req.ctx, id) })
	}
	stops.Wait()
	var sum api.CancelAllReply
	for _, reply := range replies {
		if reply.Outcome == api.OutcomeCancelled {
			sum.Cancelled++
		}
		if reply.Task.Stop != nil && !reply.Task.Settled() {
			sum.Unconfirmed++
		}
	}
	if err := cmp.Or(errs...); err != nil {
		return "", refuse.With(refusalOf(err).Code, "cancelled %d of %d. Of the rest: %s", sum.Cancelled, len(ids), refusalOf(err).Message)
	}
	if late := len(ids) - sum.Cancelled; late > 0 {
		return fmt.Sprintf("%s %d had already ended.", cancelled(sum), late), nil
	}
	return cancelled(sum), nil
}

func cancelAll(req *request) (string, error) {
	reply, err := req.client.CancelAll(req.ctx, api.CancelAllRequest{Status: api.Status(req.PostForm.Get("status")), Kind: req.PostForm.Get("kind")})
	if err != nil {
		return "", err
	}
	stats, err := req.client.Stats(req.ctx, time.Now())
	if others := underWay.count(stats.Live) + waiting.count(stats.Live); others > 0 && err == nil {
		return fmt.Sprintf("%s Not cancelled, and still to run or running: %s.", cancelled(reply), words.Count(others, "other task")), nil
	}
	return cancelled(reply), nil
}

func cancelled(sum api.CancelAllReply) string {
	if sum.Unconfirmed > 0 {
		return fmt.Sprintf("Cancelled %s; %d not confirmed yet.", words.Count(sum.Cancelled, "task"), sum.Unconfirmed)
	}
	return "Cancelled " + words.Count(sum.Cancelled, "task") + ", and each stop is confirmed."
}

// typed returns what a form's field holds, without the carriage returns that a browser adds.
func (req *request) typed(field string) string {
	return strings.ReplaceAll(req.PostForm.Get(field), "\r\n", "\n")
}

func steer(req *request) (string, error) {
	_, err := req.client.Steer(req.ctx, req.PathValue("id"), req.typed("prompt"))
	return "Sent to the agent.", err
}

// followUp starts a turn on the thread of a task.
func followUp(req *request) (string, error) {
	order := delegate.Order{Input: api.CodexInput{Continue: req.PathValue("id"), Prompt: req.typed("prompt")}}
	last, err := req.client.Get(req.ctx, req.PathValue("id"))
	if err != nil {
		return "", err
	}
	order.Input.Ask = decoded[api.CodexInput](last.Input).Ask
	order.Input.Check = decoded[api.CodexInput](last.Input).Check
	turn, err := order.Request(req.ctx, req.client, api.SubmitRequest{Env: req.site.env, Origin: api.Origin{Project: last.Origin.Project}, Independent: true})
	if err != nil {
		return "", err
	}
	t, _, err := req.client.Submit(req.ctx, turn)
	req.leadsTo = taskPath(t)
	return "Task " + t.ShortID + " goes on with the thread.", err
}

func retry(req *request) (string, error) {
	_, err := req.client.Retry(req.ctx, req.PathValue("id"))
	return "Queued for another attempt.", err
}

func expedite(req *request) (string, error) {
	_, err := req.client.Expedite(req.ctx, req.PathValue("id"))
	return "Queued to start now.", err
}

// reschedule takes instants, which the script makes from the viewer's local times.
func reschedule(req *request) (string, error) {
	var times api.RescheduleRequest
	for name, field := range map[string]**time.Time{"run_at": &times.RunAt, "deadline": &times.Deadline} {
		if text := req.PostForm.Get(name); text != "" {
			t, err := time.Parse(time.RFC3339, text)
			if err != nil {
				return "", refuse.Invalid(name, "is not a date and time")
			}
			*field = &t
		}
	}
	if times.RunAt == nil && times.Deadline == nil {
		return "", refuse.With(api.CodeInvalid, "give a time to start, a time to finish by, or both.")
	}
	_, err := req.client.Reschedule(req.ctx, req.PathValue("id"), times)
	return "Rescheduled.", err
}
