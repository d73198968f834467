// Package bulk makes the requests that the command line and the tools share for a prompt's files: its
// schema, its attachments, and a group with a task for each of many rows.
package bulk

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/text/words"
)

// A page ends at whichever of these it reaches first. Each keeps its request, and its transaction, short.
const (
	pageRows  = 500
	pageCells = 50_000
	pageBytes = api.MaxPageBytes / 2
)

// Row is a row on its way to the daemon.
type Row struct {
	api.Row

	// Place says where it comes from, for an error.
	Place string
	// Bytes is about how much it comes to there, with its filled prompt.
	Bytes int
}

// Group is a group of rows that is yet to be submitted.
type Group struct {
	// Request is for a group whose input has [api.RowsInput].
	Request api.SubmitRequest
	// Each calls take with every row, in order, until that fails.
	Each func(take func(Row) error) error
	// Progress, if set, is told how many rows have been sent.
	Progress func(sent int)
}

// Submit starts the group, and sends the rows that it lacks. created is false if the same request has made it
// before. If a row is refused, or ctx ends, a new group is cancelled, and so nothing is paid.
func (g Group) Submit(ctx context.Context, c *client.Client) (t api.Task, created bool, err error) {
	t, created, err = c.Submit(ctx, g.Request)
	if err != nil || !LacksRows(t) {
		return t, created, err
	}
	_, received := words.CountChildren(t)
	err = g.eachPage(func(page api.RowsRequest) error {
		if page.Offset+len(page.Rows) <= received {
			return nil
		}
		reply, err := c.AddRows(ctx, t.ID, page)
		received = reply.Received
		return err
	})
	if err == nil {
		t, err = c.Get(ctx, t.ID)
		return t, created, err
	}
	if created {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 15*time.Second)
		defer cancel()
		_, _ = c.Cancel(ctx, t.ID) // Otherwise it fails by itself, unless a repeat sends the rest.
	}
	return t, created, err
}

// RowsPlan returns the plan of one of a group's rows, which says more of when and how they are asked than the group's own.
func RowsPlan(ctx context.Context, c *client.Client, group api.Task) *api.Schedule {
	if !group.Live() {
		return group.Plan
	}
	page, _ := c.List(ctx, api.ListRequest{ParentID: group.ID, Limit: 1, WithoutInput: true}) // The group exists, so its id is the answer even if this fails.
	if len(page.Tasks) == 0 || page.Tasks[0].Plan == nil {
		return group.Plan
	}
	plan := *page.Tasks[0].Plan
	plan.Estimate = nil // That is of one row.
	return &plan
}

// LacksRows reports whether a task is a live group whose last row has yet to come.
func LacksRows(t api.Task) bool {
	in := words.Rows(t)
	_, received := words.CountChildren(t)
	return t.Live() && in != nil && received < in.Count
}

var errPlanned = errors.New("the plan needs no more rows")

// Plan says what [Group.Submit] would do, and stores nothing.
func (g Group) Plan(ctx context.Context, c *client.Client) (plan api.Plan, err error) {
	err = g.eachPage(func(page api.RowsRequest) (err error) {
		plan, err = c.PlanRows(ctx, api.PlanRowsRequest{RowsRequest: page, Group: g.Request, Before: plan.Total})
		if plan.Earlier != nil {
			return errPlanned
		}
		return err
	})
	if errors.Is(err, errPlanned) {
		err = nil
	}
	return plan, err
}

// eachPage cuts the same rows into the same pages every time, so that a repeat can go on where another stopped.
func (g Group) eachPage(send func(api.RowsRequest) error) error {
	var page api.RowsRequest
	var places []string
	var cells, bytes int
	flush := func() error {
		if err := send(page); err != nil {
			return atPlace(err, places)
		}
		page = api.RowsRequest{Offset: page.Offset + len(page.Rows)}
		places, cells, bytes = nil, 0, 0
		if g.Progress != nil {
			g.Progress(page.Offset)
		}
		return nil
	}
	err := g.Each(func(row Row) error {
		full := len(page.Rows) == pageRows || cells+len(row.Cells) > pageCells || bytes+row.Bytes > pageBytes
		if full && len(page.Rows) > 0 {
			if err := flush(); err != nil {
				return err
			}
		}
		page.Rows = append(page.Rows, row.Row)
		places = append(places, row.Place)
		cells += len(row.Cells)
		bytes += row.Bytes
		return nil
	})
	if err != nil {
		return err
	}
	return flush()
}

// atPlace has the refusal of a page's row name where that row comes from.
func atPlace(err error, places []string) error {
	refusal, ok := errors.AsType[*api.Error](err)
	if !ok {
		return err
	}
	match := regexp.MustCompile(`^rows\[(\d+)\](?:\.|: )`).FindStringSubmatch(refusal.Message)
	if match == nil {
		return err
	}
	i, _ := strconv.Atoi(match[1]) // The daemon wrote it.
	own := *refusal
	own.Message = strings.TrimPrefix(refusal.Message, match[0])
	return fmt.Errorf("%s: %w", places[min(i, len(places)-1)], &own)
}
