//go:build linux

package chaos

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/testkit"
)

// groupRows is how many rows a group has. They are sent in two pages.
const groupRows = 6

// playRows has a group whose rows share a batch. After a stop or a failure, and at times without, it repeats the request.
func playRows(s *story) {
	s.retries = false // A repeat takes its place.
	req := s.request(s.kind, api.GroupInput{Rows: &api.RowsInput{
		Prompt:  api.PromptInput{Provider: s.pick("anthropic", "openai"), Via: api.ViaBatch, Prompt: "@say " + s.token + "{{n}}" + s.batchTrouble()},
		Columns: []string{"n"}, Count: groupRows, OutputPath: s.dir + "/answers.csv",
	}})
	s.followRows(req)
	if s.settled == nil || s.settled.Status == api.Completed && s.r.IntN(2) == 0 {
		return
	}
	s.locked(func() {
		s.earlier = append(s.earlier, s.id)
		s.id, s.ended, s.settled = "", nil, nil
	})
	if s.w.postgres { // Only the node that wrote the file knows that it may be replaced.
		_ = os.Remove(s.dir + "/answers.csv")
	}
	s.w.count("groups of rows repeated")
	s.followRows(req)
}

func (s *story) followRows(req api.SubmitRequest) {
	if !s.submit(req) {
		return
	}
	isFirst := len(s.earlier) == 0
	s.sendRows(0)
	s.pause(time.Second)
	if isFirst && len(s.w.far.batchesOf(s)) > 0 {
		s.w.report(early, "%s has a batch, and only half of its rows", s)
	}
	s.sendRows(groupRows / 2)
	if isFirst {
		s.finish()
	} else {
		s.awaitEnd()
	}
	// A stop that finds every row ended may come just after the file was written.
	if isFirst && s.settled != nil && s.settled.Stop != nil && s.settled.Stop.TasksStopped > 0 && testkit.Exists(s.dir+"/answers.csv") {
		s.w.report(undone, "%s lost to a stop, and yet left its results", s)
	}
}

func (s *story) sendRows(offset int) {
	page := api.RowsRequest{Offset: offset}
	for n := range groupRows / 2 {
		page.Rows = append(page.Rows, api.Row{Cells: []json.RawMessage{json.RawMessage(asJSON(offset + n))}})
	}
	s.insist(func(ctx context.Context, _ *node, c *client.Client) error {
		_, err := c.AddRows(ctx, s.id, page)
		return err
	})
}

func auditRows(s *story, r record) {
	for prompt, answers := range s.w.far.answersTo(s) {
		if answers > 1 {
			s.w.report(paidTwice, "%s had %d answers to %q", s, answers, prompt)
		}
	}
	if batches := len(s.w.far.batchesOf(s)); batches >= groupRows {
		s.w.report(unshared, "%s has %d batches", s, batches)
	}
	if r.top.Status != api.Completed {
		return
	}
	file := testkit.ReadIfThere(s.dir + "/answers.csv")
	records, _ := csv.NewReader(strings.NewReader(file)).ReadAll()
	whole := len(records) == 1+groupRows
	for n := 0; whole && n < groupRows; n++ {
		whole = strings.HasPrefix(strings.Join(records[1+n], ","), fmt.Sprintf("%d,%s%d,completed,", n, s.token, n))
	}
	if !whole {
		s.w.report(lost, "%s completed with the results %q", s, file)
	}
}
