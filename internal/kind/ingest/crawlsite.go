package ingest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind/ingest/crawl"
	"github.com/longrein/longrein/internal/kind/ingest/fetch"
)

// maxSitemaps is how many one crawl reads.
const maxSitemaps = 50

// crawledHosts is shared by all of this process's crawls, and their pages.
var crawledHosts crawl.Hosts

// getPolitely is [run.get] for a crawl, whose site has asked for a delay before each request, or for none.
func (r *run) getPolitely(ctx context.Context, address string, delay time.Duration, o fetch.Options) (fetch.Page, error) {
	select {
	case <-ctx.Done():
		return fetch.Page{}, context.Cause(ctx)
	case <-time.After(delay):
	}
	done, err := crawledHosts.Wait(ctx, address)
	if err != nil {
		return fetch.Page{}, err
	}
	defer done()
	return r.get(ctx, address, o)
}

// readRobots follows RFC 9309: a site without the file allows everything, and one that cannot say allows nothing.
func (c *crawlRun) readRobots(ctx context.Context) (crawl.Robots, error) {
	c.a.Doing("reading robots.txt")
	page, err := c.getPolitely(ctx, c.folder.Resolve("/robots.txt"), 0, fetch.Options{})
	failure, failed := errors.AsType[*api.Failure](err)
	switch {
	case !failed:
		return crawl.ParseRobots(page.Data), err
	case slices.Contains([]string{fetch.CodeNotFound, fetch.CodeRejected, fetch.CodeRedirectLoop, fetch.CodeBadRedirect}, failure.Code):
		return crawl.Robots{}, nil
	}
	failure.Message = "The site's robots.txt could not be read, so no page was asked for. " + failure.Message
	return crawl.Robots{}, err
}

// readSitemaps adds the pages of those that robots.txt names, and of any in the usual places. None on another site is read.
func (c *crawlRun) readSitemaps(ctx context.Context) error {
	guesses := []string{c.folder.Resolve("sitemap.xml")}
	if len(c.robots.Sitemaps) == 0 {
		guesses = append(guesses, c.folder.Resolve("/sitemap.xml"))
	}
	var tried []string
	for ahead := slices.Concat(c.robots.Sitemaps, guesses); len(ahead) > 0; ahead = ahead[1:] {
		address := c.folder.OnSite(c.folder.Resolve(ahead[0]))
		if address == "" || slices.Contains(tried, address) || !c.robots.Allows(address) {
			continue
		}
		if len(tried) == maxSitemaps {
			c.report.gap(c.folder.String(), fmt.Sprintf("Only the first %d of the site's sitemaps were read.", maxSitemaps))
			break
		}
		tried = append(tried, address)
		listed, fault, err := c.readSitemap(ctx, address)
		if err != nil {
			return err
		}
		if fault != "" && (len(listed.Pages) > 0 || !slices.Contains(guesses, address) || slices.Contains(c.robots.Sitemaps, address)) {
			c.report.gap(address, "This sitemap could not be read whole, so pages that only it lists may be missing. "+fault)
		}
		for _, page := range listed.Pages {
			c.frontier.Add(c.folder.Resolve(page))
		}
		ahead = append(ahead, listed.Sitemaps[:min(len(listed.Sitemaps), maxSitemaps)]...)
	}
	return nil
}

// readSitemap says in fault why there may be more in it than was listed. One that is not there has no fault.
func (c *crawlRun) readSitemap(ctx context.Context, address string) (listed crawl.Sitemap, fault string, err error) {
	c.a.Doing("reading the sitemap")
	page, err := c.getPolitely(ctx, address, c.robots.Delay, fetch.Options{
		Follows: func(next string) bool { return c.folder.OnSite(next) != "" && c.robots.Allows(next) },
	})
	failure, failed := errors.AsType[*api.Failure](err)
	switch {
	case failed && failure.Code == fetch.CodeNotFound:
		return listed, "", nil
	case failed:
		return listed, failure.Message, nil
	case err != nil:
		return listed, "", err
	}
	listed, err = crawl.ParseSitemap(page.Data)
	if err != nil && !errors.Is(err, crawl.ErrNoSitemap) {
		fault = fmt.Sprintf("The cause: %v.", err)
	}
	return listed, fault, nil
}
