//go:build linux

package chaos

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/rig"
)

// record is all that longrein says of one story after the run.
type record struct {
	top      api.Task
	tasks    []api.Task // with the top one, in the order of their ids
	receipts map[string]api.Receipt
	sources  int
}

func (r record) childrenOf(parent api.Task) []api.Task {
	return slices.DeleteFunc(slices.Clone(r.tasks), func(t api.Task) bool { return t.ParentID != parent.ID })
}

// read is for after the faults. A node may yet have to find that a connection of its own is broken.
func read[T any](w *world, organization string, fn func(context.Context, *client.Client) (T, error)) (value T, err error) {
	testkit.Until(w, "a node answers", func() bool {
		value, err = fn(w.Context(), w.nodes[0].Client.In(organization))
		return err == nil || api.CodeOf(err) != "" && api.CodeOf(err) != api.CodeUnavailable
	})
	return value, err
}

func (s *story) output(t api.Task) string {
	return testkit.Must(read(s.w, s.organization, func(ctx context.Context, c *client.Client) (api.Output, error) {
		return c.Output(ctx, t.ID, api.OutputRequest{})
	})).Text
}

// audit compares all that longrein now says with all the evidence.
func (w *world) audit() {
	for _, n := range w.nodes {
		if crash := testkit.ReadIfThere(n.Dir + "/longrein.crash"); crash != "" {
			w.report(faulty, "a daemon crashed: %.3000s", crash)
		}
	}
	if left := rig.Processes(w.dir); len(left) > 0 && w.findings[stuck] == nil {
		w.report(processed, "at the end there are %v", left)
	}
	tasks, sources := map[*story][]api.Task{}, map[*story]int{}
	for _, organization := range organizations {
		for _, t := range w.allTasks(organization) {
			s := w.storyOf(t.Title + " " + string(t.Input)) // The title of a row or a page is not ours to choose.
			tasks[s] = append(tasks[s], t)
		}
		for _, source := range w.allSources(organization) {
			sources[w.storyOf(*cmp.Or(source.URL, &source.Title))]++
		}
		w.auditCredits(organization)
	}
	for _, s := range w.stories {
		slices.SortFunc(tasks[s], func(a, b api.Task) int { return strings.Compare(a.ID, b.ID) })
		s.auditAll(record{tasks: tasks[s], sources: sources[s], receipts: map[string]api.Receipt{}})
	}
	w.notices.auditArrivals()
}

func (w *world) allTasks(organization string) (all []api.Task) {
	for cursor := new(""); cursor != nil; {
		page := testkit.Must(read(w, organization, func(ctx context.Context, c *client.Client) (api.ListReply, error) {
			return c.List(ctx, api.ListRequest{Limit: 1000, Cursor: *cursor})
		}))
		all, cursor = append(all, page.Tasks...), page.NextCursor
	}
	return all
}

func (w *world) allSources(organization string) (all []api.Source) {
	for cursor := new(""); cursor != nil; {
		page := testkit.Must(read(w, organization, func(ctx context.Context, c *client.Client) (api.SourcesReply, error) {
			return c.Sources(ctx, api.PageRequest{Limit: 1000, Cursor: *cursor})
		}))
		all, cursor = append(all, page.Sources...), page.NextCursor
	}
	return all
}

func (w *world) auditCredits(organization string) {
	credits := testkit.Must(read(w, organization, func(ctx context.Context, c *client.Client) (api.Credits, error) { return c.Credits(ctx) }))
	stats := testkit.Must(read(w, organization, func(ctx context.Context, c *client.Client) (api.Stats, error) { return c.Stats(ctx, time.Time{}) }))
	spent := *cmp.Or(stats.Total.CostUSD, new(0.0))
	if credits.Metered && w.findings[stuck] == nil && (credits.HeldMicros != 0 || int64(spent*1e6+0.5) != credits.SpentMicros) {
		w.report(unrecorded, "the credits are %s, and the ledger has $%v", asJSON(credits), spent)
	}
}

func (s *story) auditAll(r record) {
	for _, t := range r.tasks {
		if t.ParentID == "" && !slices.Contains(s.earlier, t.ID) {
			r.top = t
			s.told(t)
		}
		s.countOutcome(t)
		if t.Settled() {
			r.receipts[t.ID] = s.receipt(t)
			s.w.notices.audit(s, t)
		}
	}
	if r.top.ID == "" && s.id != "" {
		s.w.report(lost, "%s is not listed", s)
	}
	if !r.top.Settled() {
		return
	}
	if now := listing(s.dir); now != s.files {
		s.w.report(processed, "%s had %q, and now has %q", s, s.files, now)
	}
	if starts := len(testkit.ReadIfThere(s.dir + "/starts")); starts > 1+s.retried || starts > r.top.Attempts {
		s.w.report(runTwice, "%s started %d times, with %d attempts and %d retries", s, starts, r.top.Attempts, s.retried)
	}
	for _, t := range r.tasks {
		s.auditParent(t, r)
	}
	s.auditCalls(r)
	if s.audit != nil {
		s.audit(s, r)
	}
}

func (s *story) countOutcome(t api.Task) {
	s.w.count("tasks in all")
	outcome := string(t.Status)
	if t.Error != nil {
		outcome += ", " + t.Error.Code
		if t.Error.Code == api.FailInternal {
			s.w.report(faulty, "%s: %s", s, t.Error.Message)
		}
	}
	if t.ParentID == "" {
		s.w.count("top tasks: " + s.name + " " + outcome)
	} else {
		s.w.count("descendants: " + t.Kind + " " + outcome)
	}
	if t.Stop != nil && t.Settled() {
		s.w.count("stops confirmed by: " + string(*t.Stop.ConfirmedBy))
	}
}

func (s *story) receipt(t api.Task) (receipt api.Receipt) {
	signed, err := read(s.w, s.organization, func(ctx context.Context, c *client.Client) (json.RawMessage, error) { return c.Receipt(ctx, t.ID, 0) })
	if err != nil || json.Unmarshal(signed, &receipt) != nil || receipt.Status != t.Status {
		s.w.report(lost, "%s has %s, whose receipt is %s (%v)", s, asJSON(t), signed, err)
	}
	return receipt
}

// auditCalls reads the ledger through the receipts, which list each call that may have been billed.
func (s *story) auditCalls(r record) {
	paid, recorded := 0, 0
	s.locked(func() {
		paid = len(slices.DeleteFunc(slices.Clone(s.requests), func(r *request) bool { return !r.paid() }))
	})
	if s.batch {
		batches := s.w.far.batchesOf(s)
		if s.kind == api.KindPrompt && len(batches) > 1+s.retried {
			s.w.report(batchTwice, "%s has %d batches after %d retries", s, len(batches), s.retried)
		}
		for _, b := range batches {
			s.w.count("batches")
			if b.End != testkit.BatchCancelled {
				paid += len(b.Requests())
			}
		}
	}
	for range paid {
		s.w.count("paid calls")
	}
	for _, receipt := range r.receipts {
		if receipt.Usage != nil {
			recorded += len(receipt.Usage.Calls)
		}
	}
	if paid > recorded {
		s.w.report(unrecorded, "%s made %d calls, and its receipts are %s", s, paid, asJSON(r.receipts))
	}
}
