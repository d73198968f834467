package extract

import (
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/internal/kind/ingest/extract/webpage"
	"github.com/longrein/longrein/internal/testkit"
)

const prose = "The tide comes in twice a day, and the harbour master, who keeps the tables, writes down its height each time. "

func articlePage(body string) Source {
	return Source{ContentType: HTML, URL: "https://example.com/tides", Data: []byte(`<!doctype html>
<title>Built-in tide tables | Harbour News</title>
<meta property="article:published_time" content="2026-03-06T09:00:00+01:00">
<nav><a href="/">Home</a> <a href="/about">About us</a></nav>
<article><p>` + strings.Repeat(prose, 6) + `</p>` + body + `</article>
<div class="comments">First!</div><footer>All rights reserved</footer><script>track()</script>`)}
}

func TestAnArticleLosesItsSurroundings(t *testing.T) {
	doc := read(t, articlePage(""))
	if want := strings.TrimSpace(strings.Repeat(prose, 6)); doc.Text != want || doc.MediaType != HTML || !strings.HasPrefix(doc.Title, "Built-in tide tables") {
		t.Errorf("got %+v", doc)
	}
	if want := time.Date(2026, 3, 6, 8, 0, 0, 0, time.UTC); doc.PublishedAt == nil || !doc.PublishedAt.Equal(want) {
		t.Errorf("published at %v", doc.PublishedAt)
	}
}

func TestAPageTooTangledToFollowKeepsItsWords(t *testing.T) {
	const start, end = "<html><title>Tangle</title><script>a<b</script><p>First &amp;\n foremost</p>", "<table><tr><td>a<td>b</table><pre> x\n  y</pre>last"
	for name, middle := range map[string]string{
		"nested too deeply": strings.Repeat("<div>", 100_000),
		"too many tags":     strings.Repeat("<br>", webpage.MaxTags),
	} {
		doc := read(t, Source{Data: []byte(start + middle + end)})
		if want := "First & foremost\n\na b\n\n x\n  y\n\nlast"; doc.Text != want || doc.Title != "Tangle" || len(doc.Warnings) != 1 {
			t.Errorf("%s: got %q, %.100q, %q", name, doc.Title, doc.Text, doc.Warnings)
		}
	}
}

func TestIndentsDoNotSwellAPagePastTheLimit(t *testing.T) {
	testkit.Slow(t, "reads over half a million lines")
	page := "<html>" + strings.Repeat("<ol start=1000000000><li>", 12) + "<pre>" + strings.Repeat("x\n", 600_000)
	if doc := read(t, Source{Data: []byte(page)}); len(doc.Text) > len(page) || strings.Count(doc.Text, "x") != 600_000 {
		t.Errorf("%d bytes became %d", len(page), len(doc.Text))
	}
}
