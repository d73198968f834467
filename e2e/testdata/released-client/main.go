// This program is built on a release's packages api and client, and uses the daemon of its home.
//
//	released-client work     starts, stops and reads tasks, and prints what became of them
//	released-client read     prints, as JSON, what it makes of every task
//	released-client results  prints the status of each result that the conversation "chat" is given
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
)

var (
	ctx    = context.Background()
	daemon = must(client.New(client.Options{}))
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Panic(err)
	}
	return value
}

func main() {
	map[string]func(){"work": work, "read": read, "results": results}[os.Args[1]]()
}

func submit(kind string, input any, runAt *time.Time) string {
	req := must(client.NewRequest(kind, input))
	req.RunAt = runAt
	t, _, err := daemon.Submit(ctx, req)
	return must(t, err).ID
}

func report(id string) {
	t := must(daemon.Wait(ctx, api.WaitRequest{IDs: []string{id}})).Tasks[0]
	fmt.Printf("%s %s %q\n", t.Kind, t.Status, must(daemon.Output(ctx, id, api.OutputRequest{})).Text)
}

func work() {
	later := new(time.Now().Add(time.Hour))
	report(submit(api.KindCommand, api.CommandInput{Argv: []string{"echo", "hello"}, Cwd: "/"}, nil))

	prompt := submit(api.KindPrompt, api.PromptInput{Prompt: "@say Answered."}, later)
	must(daemon.Expedite(ctx, prompt))
	report(prompt)

	sleeper := submit(api.KindCommand, api.CommandInput{Argv: []string{"sh", "-c", "echo begun; sleep 300"}, Cwd: "/"}, nil)
	must(daemon.Output(ctx, sleeper, api.OutputRequest{WaitS: 60}))
	fmt.Println(must(daemon.Cancel(ctx, sleeper)).Outcome)
	report(sleeper)

	request := must(daemon.Ingest(ctx, api.IngestRequest{ContextInput: api.ContextInput{Title: "tides", Content: "The tide turns at noon."}, IdempotencyKey: "tides"}))
	must(daemon.Wait(ctx, api.WaitRequest{IDs: []string{request.ID}}))
	brief := api.BriefRequest{RequestID: request.ID, Purpose: api.PurposeResearch, Question: "tide"}
	saved := must(daemon.SaveBrief(ctx, api.SaveBriefRequest{BriefRequest: brief, IdempotencyKey: "tides"}))
	fmt.Println(must(daemon.ReadBrief(ctx, saved.ID)).Brief.Passages[0].Text)

	_, err := daemon.Get(ctx, "00000000")
	fmt.Println(api.CodeOf(err))
}

// reading is what the program makes of one task.
type reading struct {
	Task          api.Task
	Live, Settled bool
	// WaitEnded is whether a wait that only looks finds it settled.
	WaitEnded bool
	Output    api.Output
	// Events are from its history, and Followed is how many of them the workspace's stream has too.
	Events   []api.Event
	Followed int
}

func read() {
	var all []*reading
	byEvent := map[int64]*reading{}
	for _, listed := range must(daemon.List(ctx, api.ListRequest{Limit: 1000})).Tasks {
		t := must(daemon.Get(ctx, listed.ShortID))
		r := &reading{
			Task: t, Live: t.Status.Live(), Settled: t.Settled(),
			WaitEnded: !must(daemon.Wait(ctx, api.WaitRequest{IDs: []string{t.ID}, TimeoutS: new(0.0)})).TimedOut,
			Output:    must(daemon.Output(ctx, t.ID, api.OutputRequest{})),
			Events:    must(daemon.Events(ctx, t.ID)),
		}
		for _, event := range r.Events {
			byEvent[event.ID] = r
		}
		all = append(all, r)
	}
	for event, err := range daemon.Follow(ctx, 0) {
		if r := byEvent[must(event, err).ID]; r != nil {
			r.Followed++
		}
		delete(byEvent, event.ID)
		if len(byEvent) == 0 {
			break
		}
	}
	fmt.Printf("%s\n", must(json.Marshal(all)))
}

func results() {
	for _, t := range must(daemon.Deliver(ctx, api.DeliveryRequest{Conversation: "chat"})).Tasks {
		fmt.Println(t.Status)
	}
}
