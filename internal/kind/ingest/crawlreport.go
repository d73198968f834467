package ingest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/ingest/crawl"
	"github.com/longrein/longrein/internal/kind/ingest/extract"
	"github.com/longrein/longrein/internal/kind/ingest/fetch"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/words"
)

// maxGaps is how many a crawl's result names. Its children have them all.
const maxGaps = 20

// report is what has become of a crawl's addresses.
type report struct {
	api.CrawlCounts

	gaps []string
	// firstFailure is that of the first page to fail.
	firstFailure *api.Failure
	// leftFor is the first address outside the folder that one in it redirected to.
	leftFor string
}

func (r *report) gap(address, reason string) {
	r.gaps = append(r.gaps, task.Line(address, 300)+": "+reason)
}

func (r *report) miss(address string, failure *api.Failure) {
	r.Failed++
	r.firstFailure = cmp.Or(r.firstFailure, failure)
	r.gap(address, failure.Message)
}

func (r *report) count(address string, page api.ContextResult) {
	for _, gap := range page.Gaps {
		r.gap(address, gap.Reason)
	}
	if page.SameAs != "" {
		r.Repeats++
		return
	}
	r.Pages++
	if page.Unchanged {
		r.Unchanged++
	}
}

// conclude returns the outcome of a crawl whose pages have all ended.
func (c *crawlRun) conclude() (any, error) {
	report := &c.report
	if report.Pages+report.Repeats == 0 {
		return nil, c.waitOrFail(c.whyNoPage())
	}
	result := c.result
	result.Title, result.SubjectIDs, result.Crawl = cmp.Or(c.in.Title, c.folder.String()), []string{}, &report.CrawlCounts
	report.Folder = c.folder.String()

	gaps := report.gaps
	if more := len(gaps) - maxGaps; more > 0 {
		gaps = append(gaps[:maxGaps], fmt.Sprintf("There are %d more gaps. List the crawl's children to see them.", more))
	}
	unread, atLeast := c.frontier.Unread()
	report.Unread = unread
	if unread > 0 || atLeast {
		gaps = append(gaps, fmt.Sprintf("The crawl ended at its limit of %s, with at least %d more to read. Raise max_pages (--max-pages), or crawl a smaller folder.",
			words.Count(c.in.MaxPages, "page"), max(unread, 1)))
	}
	for _, reason := range gaps {
		result.Gaps = append(result.Gaps, api.ContextGap{Topic: api.TopicPageText, Status: api.CoverageUnavailable, Reason: reason})
	}

	var passed []string
	counts := c.frontier.PassedOver()
	for _, why := range slices.Sorted(maps.Keys(counts)) {
		passed = append(passed, fmt.Sprintf("%d %s", counts[why], why))
		report.PassedOver += counts[why]
	}
	if len(passed) > 0 {
		result.Warnings = []string{"Addresses that were passed over: " + strings.Join(passed, "; ") + "."}
	}
	if len(result.Gaps) > 0 {
		return result, kind.ErrGaps
	}
	return result, nil
}

func (c *crawlRun) whyNoPage() error {
	switch report := c.report; {
	case report.firstFailure != nil:
		return report.firstFailure
	case report.leftFor != "":
		target, _, _ := strings.Cut(report.leftFor, "?") // A query may hold a token.
		return kind.Fail(fetch.CodeBadRedirect, fmt.Sprintf("The address leads to %s, which is outside its folder. If that is the site, crawl that address.", task.Line(target, 300)))
	case c.frontier.PassedOver()[crawl.Disallowed] > 0:
		return kind.Fail(api.FailDisallowed, "The site's robots.txt does not allow a crawl of that address. Ingest the pages that matter by their own addresses.")
	}
	return kind.Fail(extract.CodeUnsupportedType, "The address holds no text, and no link to follow. Give the address of a page.")
}
