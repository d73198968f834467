package ingest

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/evidence"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/ingest/crawl"
	"github.com/longrein/longrein/internal/kind/ingest/fetch"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
)

// CrawlSpec describes the kind that reads a whole folder of a site. It gives each address to a child of the kind
// [api.KindContext], and takes more from the links that those find.
func CrawlSpec(services kind.Services) kind.Spec {
	return kind.Spec{
		Name:          api.KindCrawl,
		NewInput:      func() any { return new(api.ContextInput) },
		Result:        api.ContextResult{},
		Work:          crawler{newKind(services)},
		TakesChildren: true,
		MayPass:       mayPass,
		Normalise: func(input any) ([]byte, error) {
			input.(*api.ContextInput).Crawl = true
			return normalise(input)
		},
	}
}

// crawler recovers as [Kind] does. Its next attempt takes over the children.
type crawler struct{ *Kind }

// Check implements [kind.Work].
func (k crawler) Check(ctx context.Context, sub *kind.Submission) (kind.Accepted, error) {
	if trackID(sub.Input.(*api.ContextInput).URL) != "" {
		return kind.Accepted{}, refuse.Invalid("input.crawl", "is for a web site, and this is a Spotify track; leave it out")
	}
	accepted, err := k.Kind.Check(ctx, sub)
	accepted.FailedChildIsGap = true
	return accepted, err
}

// crawlRun is one attempt at a crawl.
type crawlRun struct {
	*run

	start    string
	folder   crawl.Folder
	robots   crawl.Robots
	frontier *crawl.Frontier
	// lanes holds the children that are under way. Each waits for the one before it in its lane,
	// which bounds the requests on all nodes together, and holds no worker.
	lanes  [][]child
	report report
}

type child struct{ id, address string }

// Run implements [kind.Work].
func (k crawler) Run(ctx context.Context, a kind.Attempt) (any, error) {
	r, err := k.newRun(a)
	if err != nil {
		return nil, err
	}
	r.meter = k.meters(ctx, a)
	c := &crawlRun{run: r, start: cmp.Or(r.state.Start, crawl.WithoutSession(r.in.URL))}
	err = laterIfDatabaseIsAway(ctx, c.crawl(ctx))
	if refusal, ok := errors.AsType[*api.Error](err); ok {
		err = kind.Fail(api.FailStart, "a page could not be added to the crawl: "+refusal.Message)
	}
	if err != nil {
		return nil, r.waitOrFail(err)
	}
	return c.conclude()
}

// crawl reads the first page by itself, since that may say where the site really is.
func (c *crawlRun) crawl(ctx context.Context) error {
	for moves := 0; ; moves++ {
		if err := c.begin(ctx); err != nil {
			return err
		}
		moved, err := c.readFirst(ctx)
		if err != nil {
			return err
		}
		if moved == "" {
			break
		}
		if moves == maxMoves {
			return kind.Fail(fetch.CodeRedirectLoop, "The site keeps redirecting. Open the address in a browser, and give the one that it ends at.")
		}
		c.start = moved
	}
	if err := c.readSitemaps(ctx); err != nil {
		return err
	}
	if err := c.readFound(ctx); err != nil {
		return err
	}
	if err := c.findEarlierPages(ctx); err != nil {
		return err
	}
	return c.readFound(ctx)
}

// findEarlierPages adds those that the crawl's collections have. Nothing links to a page that is gone, so only asking shows that it is.
func (c *crawlRun) findEarlierPages(ctx context.Context) error {
	collections, err := evidence.CollectionsOf(ctx, c.k.db.Reader(), c.task)
	if err != nil {
		return err
	}
	addresses, err := evidence.CrawledPages(ctx, c.k.db.Reader(), c.task.WorkspaceID, strings.TrimSuffix(c.folder.String(), "/"), collections)
	for _, address := range addresses {
		c.frontier.Add(address)
	}
	return err
}

// readFound reads what the frontier has, and all that this leads to.
func (c *crawlRun) readFound(ctx context.Context) error {
	for {
		if err := c.addPages(ctx); err != nil || c.underWay() == 0 {
			return err
		}
		c.a.Doing("crawling " + c.folder.String())
		ended, result, err := c.awaitPage(ctx)
		if err == nil {
			err = c.pageEnded(ctx, ended, result)
		}
		if err != nil {
			return err
		}
	}
}

// maxMoves is how often the first address may be spelled anew: with https, with "www." and with a slash.
const maxMoves = 3

// begin reads the site's terms, and stores those that the children need.
func (c *crawlRun) begin(ctx context.Context) (err error) {
	c.folder, c.report = crawl.FolderOf(c.start), report{}
	c.robots, err = c.readRobots(ctx)
	if err != nil {
		return err
	}
	c.frontier = crawl.NewFrontier(c.folder, c.robots, c.in.MaxPages)
	c.lanes = make([][]child, crawl.AtOnce)
	if c.robots.Delay > 0 {
		c.lanes = c.lanes[:1]
	}
	c.state.Start, c.state.Delay = c.start, c.robots.Delay
	c.keep()
	return c.a.Sync(ctx)
}

// readFirst takes over from an earlier attempt, and waits for the first page. It returns the address that the site has moved that to, if any.
func (c *crawlRun) readFirst(ctx context.Context) (moved string, err error) {
	if err := c.takeOver(ctx); err != nil {
		return "", err
	}
	c.frontier.Add(c.start)
	if address := c.frontier.Next(0, func(string) bool { return false }); address != "" {
		err = c.addPage(ctx, address)
	}
	if err != nil || c.underWay() == 0 {
		return "", err
	}
	ended, result, err := c.awaitPage(ctx)
	if c.underWay() == 0 && len(result.LeadsTo) == 1 {
		moved = crawl.Moved(c.start, result.LeadsTo[0])
	}
	if err != nil || moved != "" {
		return moved, err
	}
	return "", c.pageEnded(ctx, ended, result)
}

// takeOver puts the children that the crawl has already in the lanes. The address of one that failed, or that was stopped by the crawl's failure, is read again.
func (c *crawlRun) takeOver(ctx context.Context) error {
	children, err := c.a.Children().List(ctx)
	for _, t := range children {
		in, _ := kind.Decode[api.ContextInput](t.Input) // One of another kind has no URL.
		readAgain := t.Status == api.Failed || t.Stop != nil && t.Stop.By == task.System
		if !readAgain && c.folder.Within(in.URL) == in.URL && c.frontier.Take(in.URL) {
			lane := c.shortestLane()
			*lane = append(*lane, child{t.ID, in.URL})
		}
	}
	return err
}

func (c *crawlRun) shortestLane() *[]child {
	shortest := &c.lanes[0]
	for i := range c.lanes {
		if len(c.lanes[i]) < len(*shortest) {
			shortest = &c.lanes[i]
		}
	}
	return shortest
}

func (c *crawlRun) underWay() (count int) {
	for _, lane := range c.lanes {
		count += len(lane)
	}
	return count
}

func (c *crawlRun) addPages(ctx context.Context) error {
	wasRepeat := func(address string) bool {
		last, _ := c.lastVisit(ctx, address) // It only sets the order.
		return last.Repeat
	}
	for {
		address := c.frontier.Next(c.underWay(), wasRepeat)
		if address == "" {
			return nil
		}
		if err := c.addPage(ctx, address); err != nil {
			return err
		}
	}
}

func (c *crawlRun) addPage(ctx context.Context, address string) error {
	in := c.in
	in.URL, in.Title, in.Crawl, in.MaxPages = address, "", false, 0
	input, err := json.Marshal(in)
	if err != nil {
		return err
	}
	req := api.SubmitRequest{Kind: api.KindContext, Input: input, Retries: c.task.Links.Retries}
	if req.Retries > 0 {
		req.RetryDelayS = new(c.task.Links.RetryDelay.Seconds())
	}
	lane := c.shortestLane()
	if len(*lane) > 0 {
		req.After = []api.Dependency{{ID: (*lane)[len(*lane)-1].id, When: api.WhenEnded}}
	}
	id, err := c.a.Children().Add(ctx, req)
	if err == nil {
		*lane = append(*lane, child{id, address})
	}
	return err
}

// endedPage is a child that has ended, with the address that it read.
type endedPage struct {
	*task.Record

	address string
}

// awaitPage returns the next child to end.
func (c *crawlRun) awaitPage(ctx context.Context) (ended endedPage, result api.ContextResult, err error) {
	var firsts []string
	for _, lane := range c.lanes {
		if len(lane) > 0 {
			firsts = append(firsts, lane[0].id)
		}
	}
	ended.Record, err = c.a.Children().AwaitAny(ctx, firsts)
	if err != nil {
		return ended, result, err
	}
	i := slices.IndexFunc(c.lanes, func(lane []child) bool { return len(lane) > 0 && lane[0].id == ended.ID })
	ended.address = c.lanes[i][0].address
	c.lanes[i] = c.lanes[i][1:]
	result, err = kind.Decode[api.ContextResult](ended.Result)
	return ended, result, err
}

func (c *crawlRun) pageEnded(ctx context.Context, page endedPage, result api.ContextResult) error {
	switch {
	case page.Status == api.Failed:
		c.report.miss(page.address, page.Error)
		return nil
	case page.Status != api.Completed && page.Status != api.Partial:
		c.report.miss(page.address, &api.Failure{Code: api.FailChildren, Message: fmt.Sprintf("Its task was %s.", page.Status)})
		return nil
	case len(result.LeadsTo) > 0:
		c.followLeads(page.address, result.LeadsTo)
		return nil
	case result.MediaType == "":
		c.frontier.PassOver(crawl.NoText)
		return nil
	}
	visit, err := c.lastVisit(ctx, page.address)
	if visit.LinksCut {
		c.report.gap(page.address, "It has too many links for all to be followed.")
	}
	c.frontier.Read(page.address, visit.Links, result.SameAs != "")
	c.report.count(page.address, result)
	return err
}

func (c *crawlRun) followLeads(address string, leads []string) {
	for _, to := range leads {
		if c.folder.Within(to) == "" && c.report.leftFor == "" {
			c.report.leftFor = to
		}
		if err := c.frontier.Redirected(address, to); err != nil {
			c.report.miss(address, &api.Failure{Code: fetch.CodeRedirectLoop, Message: "It redirects in a loop, or over 10 times."})
		}
	}
}
