//go:build linux

package e2e

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/evidence"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/wire"
)

// crawledSite serves pages by their paths, each with an ETag. One that is "-> ADDRESS" redirects.
type crawledSite struct {
	url string

	mu    sync.Mutex
	pages map[string]string
	// asked has every request's path, and sent those that got a whole page.
	asked, sent    []string
	open, mostOpen int
	// held, while it is open, keeps the pages whose path has "slow" from being answered.
	held chan struct{}
}

func (u *user) withCrawledSite(pages map[string]string) *crawledSite {
	s := &crawledSite{pages: pages, held: make(chan struct{})}
	s.url = u.withSite(s.serve)
	return s
}

func (s *crawledSite) serve(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.asked = append(s.asked, r.URL.Path)
	if strings.Contains(r.URL.Path, "slow") {
		s.open++
		s.mostOpen = max(s.mostOpen, s.open)
		s.mu.Unlock()
		select {
		case <-s.held:
		case <-r.Context().Done():
		}
		s.mu.Lock()
		s.open--
	}
	page, found := s.pages[r.URL.Path]
	tag := `"` + evidence.Digest([]byte(page)) + `"`
	w.Header().Set("ETag", tag)
	switch to, redirects := strings.CutPrefix(page, "-> "); {
	case !found:
		http.NotFound(w, r)
	case redirects:
		http.Redirect(w, r, to, http.StatusFound)
	case r.Header.Get("If-None-Match") == tag:
		w.WriteHeader(http.StatusNotModified)
	default:
		s.sent = append(s.sent, r.URL.Path)
		fmt.Fprint(w, strings.ReplaceAll(page, "SITE", "http://"+r.Host))
	}
}

// take returns the paths that were asked for and sent since the last call, each sorted.
func (s *crawledSite) take() (asked, sent string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	asked, sent = strings.Join(slices.Sorted(slices.Values(s.asked)), " "), strings.Join(slices.Sorted(slices.Values(s.sent)), " ")
	s.asked, s.sent = nil, nil
	return asked, sent
}

func (s *crawledSite) set(path, page string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pages[path] = page
}

func (s *crawledSite) awaitOpen(u *user, count int) {
	testkit.Until(u, "requests to be held", func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		return s.open == count
	})
}

func linking(text string, links ...string) string {
	var menu strings.Builder
	for _, link := range links {
		fmt.Fprintf(&menu, `<a href="%s"></a>`, link)
	}
	return "<!doctype html><html><body><nav>" + menu.String() + "</nav><main><p>" + text + "</p></main></body></html>"
}

// slowPages is a folder with a first page, and so many more that are held.
func slowPages(folder string, count int) map[string]string {
	pages := map[string]string{}
	for n := range count {
		pages[fmt.Sprint(folder, "slow", n)] = fmt.Sprint("Page ", n, " of ", folder)
	}
	pages[folder] = linking("Welcome to "+folder, slices.Collect(maps.Keys(pages))...)
	return pages
}

func (u *user) crawlResult(id string) api.ContextResult {
	return decode[api.ContextResult](u, string(u.show(id).Result))
}

func TestACrawlReadsItsFolderAndThenOnlyWhatHasChanged(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newUser(t, db)
		home := linking("Welcome aboard.", "keys", "index.html", "old", "away", "framed", "private/plans", "logo.png", "../blog", "keys#top")
		site := u.withCrawledSite(map[string]string{
			"/robots.txt": "User-agent: *\nDisallow: /guide/private\nSitemap: SITE/map.xml",
			"/map.xml":    "<urlset><url><loc>SITE/guide/unlinked</loc></url><url><loc>SITE/blog</loc></url></urlset>",
			"/guide":      "-> /guide/", "/guide/": home, "/guide/index.html": home, "/guide/old": "-> keys", "/guide/away": "-> /blog",
			"/guide/framed":   `<html><head><meta http-equiv="refresh" content="0; url=/guide/private/more"></head></html>`,
			"/guide/keys":     linking("Rotate a key with the rotate command.", "tides"),
			"/guide/tides":    "The tide turns at noon.",
			"/guide/unlinked": "Visitors moor at the north quay.",
		})
		u.run("ingest", "--wait", "--name", "docs", "--crawl", site.url+"/guide")
		asked, _ := site.take()
		u.equal("requests", asked, "/guide /guide/ /guide/away /guide/framed /guide/index.html /guide/keys /guide/old /guide/sitemap.xml "+
			"/guide/tides /guide/unlinked /map.xml /robots.txt /robots.txt")
		counts := api.CrawlCounts{Folder: site.url + "/guide/", Pages: 4, Repeats: 1, PassedOver: 4}
		u.equal("counts", *u.crawlResult("docs").Crawl, counts)
		u.equal("rows", strings.Count(u.run("list"), "completed"), 1)
		u.contains(u.run("brief", "--from", "docs", "--question", "key tide quay"), "rotate command", "at noon", "north quay", site.url+"/guide/keys")

		u.run("prune", "docs")
		site.set("/guide/tides", "The tide turns at dusk.")
		u.run("source", "withdraw", site.url+"/guide/unlinked")
		u.run("ingest", "--wait", "--name", "again", "--crawl", site.url+"/guide/")
		_, sent := site.take()
		u.equal("pages that were sent again", sent, "/guide/framed /guide/tides /guide/unlinked /map.xml /robots.txt")
		counts.Unchanged = 2
		u.equal("counts", *u.crawlResult("again").Crawl, counts)
		u.contains(u.run("brief", "--from", "again", "--question", "key tide quay"), "rotate command", "at dusk", "north quay")
		u.lacks(u.run("source", "list"), "index.html")
	})
}

func TestARepeatedCrawlTakesOutPagesThatMovedOrWent(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	site := u.withCrawledSite(map[string]string{
		"/a/": linking("Welcome aboard.", "old", "gone"), "/a/old": "The price is ten.", "/a/gone": "The price was five.", "/a/new": "The price is twenty.",
	})
	u.run("ingest", "--wait", "--name", "docs", "--crawl", site.url+"/a/")
	site.set("/a/", linking("Welcome aboard.", "old"))
	site.set("/a/old", "-> new")
	site.mu.Lock()
	delete(site.pages, "/a/gone")
	site.mu.Unlock()
	u.contains(u.exits(3, "ingest", "--wait", "--name", "docs", "--crawl", site.url+"/a/").stderr, "/a/gone: ")
	u.run("ingest", "--wait", "--name", "docs", "--crawl", site.url+"/a/")
	brief := u.run("brief", "--from", "docs", "--question", "price")
	u.contains(brief, "is twenty")
	u.lacks(brief, "is ten")
	u.lacks(brief, "was five")
}

func TestARepeatedCrawlWithNoNameTakesOutAPageThatWent(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	site := u.withCrawledSite(map[string]string{"/a/": linking("The price is ten.", "gone"), "/a/gone": "The price was five."})
	u.run("ingest", "--wait", "--crawl", site.url+"/a/")
	site.set("/a/", "The price is ten.")
	site.mu.Lock()
	delete(site.pages, "/a/gone")
	site.mu.Unlock()
	u.contains(u.exits(3, "ingest", "--wait", "--crawl", site.url+"/a/").stderr, "/a/gone: ")
	u.lacks(u.run("brief", "--all", "--question", "price"), "was five")
}

func TestACrawlSaysWhatItMissed(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	site := u.withCrawledSite(map[string]string{
		"/robots.txt": "User-agent: longrein\nDisallow: /closed/", "/moved/": "-> /a/",
		"/a/": linking("Welcome aboard.", "gone", "ping"), "/a/ping": "-> pong", "/a/pong": "-> ping",
	})
	u.contains(u.exits(3, "ingest", "--wait", "--name", "a", "--crawl", site.url+"/a/").stderr, "partial", "/a/gone: ", "HTTP 404", "in a loop")
	brief := u.exits(0, "brief", "--from", "a", "--question", "welcome")
	u.contains(brief.stdout, "Welcome aboard.")
	u.contains(brief.stderr, "did not ingest all")

	site.take()
	u.contains(u.exits(3, "ingest", "--wait", "--crawl", "--max-pages", "1", site.url+"/a/").stderr, "limit of 1 page, with at least 2 more")
	asked, _ := site.take()
	u.equal("requests", asked, "/a/ /a/sitemap.xml /robots.txt /sitemap.xml")

	u.contains(u.exits(3, "ingest", "--wait", "--crawl", site.url+"/closed/").stderr, api.FailDisallowed)
	u.contains(u.exits(3, "ingest", "--wait", "--crawl", site.url+"/moved/").stderr, "outside its folder", site.url+"/a/")
	u.contains(u.exits(3, "ingest", "--wait", "--name", "new", "--crawl", site.url+"/new/").stderr, "source_not_found")
	site.set("/new/", "It is here now.")
	u.run("retry", "--wait", "new")

	u.run("config", "unset", "context.allow_hosts")
	site.take()
	u.contains(u.exits(3, "ingest", "--wait", "--crawl", site.url+"/a/").stderr, "address_refused")
	asked, _ = site.take()
	u.equal("requests", asked, "")
}

func TestACancelInTheMiddleOfACrawlIsFollowedByNoRequest(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newUser(t, db)
		site := u.withCrawledSite(slowPages("/a/", 30))
		site.set("/last", "The last page.")
		u.serve()
		id := decode[wire.RequestReply](t, u.act(202, wire.ActionIngest, args{"url": site.url + "/a/", "crawl": true, "idempotency_key": "k"})).Request.ID
		site.awaitOpen(u, 4)
		site.take()
		stopped := decode[api.CancelRequestReply](t, u.act(200, wire.ActionCancel, args{"request_id": id}))
		u.equal("the stop is confirmed", stopped.Request.Stop.ConfirmedAt != nil, true)
		site.awaitOpen(u, 0)
		close(site.held)

		// A later task ends, which proves that the queue has been worked.
		u.run("ingest", "--wait", site.url+"/last")
		asked, _ := site.take()
		u.equal("requests since the cancel", asked, "/last")
		children := u.show(id).Children
		u.equal("pages", children, map[api.Status]int{api.Completed: 1, api.Cancelled: children[api.Cancelled]})
	})
}

func TestCrawlsShareTheirHostAndOutliveTheDaemon(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	pages := slowPages("/a/", 6)
	maps.Copy(pages, slowPages("/b/", 6))
	site := u.withCrawledSite(pages)
	u.run("ingest", "--name", "docs", "--crawl", site.url+"/a/", site.url+"/b/")
	site.awaitOpen(u, 4)
	u.crash()
	site.awaitOpen(u, 0)
	u.show("docs")
	site.awaitOpen(u, 4)
	close(site.held)
	u.reaches("docs", api.Completed)
	u.equal("sources", strings.Count(u.run("source", "list"), site.url), 14)
	u.equal("requests at a time", site.mostOpen, 4)
}
