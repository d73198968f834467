//go:build linux

package chaos

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
)

// links has each page of a story's folder of the site, with what it links to. "copy" repeats "b".
var links = map[string][]string{
	"index": {"a", "b", "c", "d", "last", "copy", "private", "../outside/TOKEN"},
	"a":     {"e", "f", "index"},
	"d":     {"g", "h"},
	"b":     nil, "c": nil, "e": nil, "f": nil, "g": nil, "h": nil, "last": nil,
}

func (w *world) addCrawledPages(site *http.ServeMux) {
	site.HandleFunc("/robots.txt", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "User-agent: *\nDisallow: /*/private\n") })
	site.HandleFunc("/docs/{token}/{page}", func(reply http.ResponseWriter, r *http.Request) {
		s, name := w.storyOf(r.PathValue("token")), strings.Replace(r.PathValue("page"), "copy", "b", 1)
		targets, there := links[name]
		if s == nil || !there || name == "h" && s.flawed {
			http.NotFound(reply, r)
			return
		}
		wait := 100 * time.Millisecond
		if name == "last" && s.endless {
			wait = time.Hour
		}
		select {
		case <-time.After(wait):
		case <-r.Context().Done():
			return
		}
		// HTML is read by a process of its own, which costs more.
		mediaType, text, link := "text/markdown", "This is page %s of %s.\n", "[More](%s)\n"
		if name == "index" && w.long {
			mediaType, text, link = "text/html", "<!doctype html><p>This is page %s of %s.</p>", `<a href="%s">More</a>`
		}
		reply.Header().Set("Content-Type", mediaType)
		fmt.Fprintf(reply, text, name, s.token)
		for _, target := range targets {
			fmt.Fprintf(reply, link, strings.Replace(target, "TOKEN", s.token, 1))
		}
	})
}

func playCrawl(s *story) {
	s.follow(s.request(api.KindContext, api.ContextInput{URL: s.w.far.site + "/docs/" + s.token + "/index", Crawl: true}))
}

// checkPolite is for each request of a crawl, as it comes.
func (s *story) checkPolite(latest *request) {
	const atOnce = 4
	if strings.HasSuffix(latest.what, "/private") || strings.Contains(latest.what, "/outside/") {
		s.w.report(impolite, "%s sent %s", s, latest.what)
	}
	var ofAllCrawls []*request
	for r := range s.w.far.open.Range {
		if strings.HasPrefix(r.(*request).what, "GET /docs/") {
			ofAllCrawls = append(ofAllCrawls, r.(*request))
		}
	}
	if open := s.countOpen(ofAllCrawls); open > atOnce*len(s.w.nodes) {
		s.w.report(impolite, "%d nodes have %d requests open", len(s.w.nodes), open)
	}
	// One crawl keeps to that on all nodes together. Just after its own attempt was lost, that rests on timing.
	if open := s.countOpen(s.requests); open > atOnce && s.w.long {
		s.w.report(impolite, "%s has %d requests open", s, open)
	}
}

// countOpen takes requests that have all come, so those that it counts were open together.
func (s *story) countOpen(requests []*request) (open int) {
	for _, r := range requests {
		if r.awaited() && !s.excused(r) {
			open++
		}
	}
	return open
}

func auditCrawl(s *story, r record) {
	switch {
	case r.sources > len(links):
		s.w.report(storedTwice, "%s has %d sources", s, r.sources)
	case r.top.Status == api.Completed && r.sources < len(links):
		s.w.report(hidden, "%s has %d of its %d pages, and is %s", s, r.sources, len(links), asJSON(r.top))
	}
}

const folderFiles = 4

// playSources sends a folder's files as "ingest" does. A flawed one leaves out the last.
func playSources(s *story) {
	req := s.request(s.kind, api.SourcesInput{Title: s.token, Count: folderFiles})
	req.RunAt = new(time.Now().Add(time.Hour))
	if !s.submit(req) {
		return
	}
	for n := range folderFiles {
		name := fmt.Sprint(s.token, "file-", n)
		file := s.request(api.KindContext, api.ContextInput{Title: name, Content: "This is " + name})
		file.ParentID, file.IdempotencyKey = s.id, name
		if !s.flawed || n < folderFiles-1 {
			s.trySubmit(file)
		}
	}
	s.attempt(func(ctx context.Context, _ *node, c *client.Client) error {
		_, err := c.Expedite(ctx, s.id)
		return err
	})
	s.finish()
}

func auditSources(s *story, r record) {
	if r.top.Status == api.Completed && r.sources != folderFiles {
		s.w.report(hidden, "%s has %d of its %d files, and is %s", s, r.sources, folderFiles, asJSON(r.top))
	}
}
