package webpage

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/internal/testkit"
)

const prose = "The tide comes in twice a day, and the harbour master, who keeps the tables, writes down its height each time. "

func paragraphs(count int) (page string) {
	for i := range count {
		page += fmt.Sprintf("<p>%sThat was so on day %d.</p>", prose, i)
	}
	return page
}

func inPage(main string) string {
	return `<!doctype html><title>Tides | Harbour News</title><nav><a href="/">Home</a> <a href="/about">About us</a></nav>
<main>` + main + `</main><footer>All rights reserved</footer><script>track()</script>`
}

func inArticle(part string) string {
	return inPage(`<article><h1>Tides</h1>` + paragraphs(20) + part + `<p>` + prose + `</p></article>`)
}

func read(t *testing.T, page string) Page {
	t.Helper()
	found, err := Read([]byte(page), address)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestWholePages(t *testing.T) {
	for name, want := range map[string]string{
		"formula":     "A table has 2^n rows, the area is (a+b)^2, x^2 grows, and five is 101_2.\n\nFill it to 3/4, with 10^5 drops and sqrt(2) grams.",
		"linenumbers": "```\nport = 80\n8080 is spare\n```",
		"streamed":    "The fuse is rated at 13 amperes.",
		"tabs":        "macOS\n\n```\nbrew install pumpctl\n```\n\nLinux\n\nOn Linux, use the package.\n\n```\napt install pumpctl\n```\n\nWindows\n\nOn Windows",
		"thread":      "and the pump will start again.\n\nreporter\n\nThat worked",
	} {
		got := read(t, testkit.ReadFile("testdata/"+name+".html")).Text
		if !strings.Contains(got, want) || strings.Contains(got, "Home") || strings.Contains(got, "Example Ltd") || strings.Contains(got, "Loading") {
			t.Errorf("%s: got\n%s", name, got)
		}
	}
}

func TestWhatAPageSaysOfItself(t *testing.T) {
	published := time.Date(2026, 3, 6, 8, 0, 0, 0, time.UTC)
	for _, head := range []string{
		`<title>Built-in tides | Harbour News</title><meta property="article:published_time" content="2026-03-06T09:00:00+01:00">`,
		`<title>News</title><meta property="og:title" content="Built-in tides"><script type="application/ld+json">{"@graph":[{"datePublished":"2026-03-06T08:00:00Z"}]}</script>`,
	} {
		got := read(t, head+"<h1>Built-in tides</h1>"+paragraphs(1))
		if got.Title != "Built-in tides" || got.PublishedAt == nil || !got.PublishedAt.Equal(published) {
			t.Errorf("%s: got %q, %v", head, got.Title, got.PublishedAt)
		}
	}
	if got := read(t, `<meta property="article:published_time" content="0001-01-01T00:00:00Z"><h1>Status</h1>`); got.Title != "Status" || got.PublishedAt != nil {
		t.Errorf("got %+v", got)
	}
}

func TestSignpostsAndShellsHaveNoText(t *testing.T) {
	const next = "https://example.com/guide/next"
	for page, want := range map[string][]string{
		`<meta http-equiv="Refresh" content="0; URL='next'">` + paragraphs(9):                            {next},
		`<meta http-equiv="refresh" content="5;url=next"><p>This page has moved. Update your links.`:     {next},
		`<script>window.location.replace("next")</script><p>Weiter zur neuen Seite`:                      {next},
		`<frameset><frame src="/menu"><frame src="next"><noframes>Get frames</noframes></frameset>`:      {"https://example.com/menu", next},
		`<h1>Manual</h1><iframe src="next"></iframe><iframe src="/count" width=1></iframe>`:              {next},
		`<meta http-equiv="refresh" content="0;url=file:///notes"><p>Redirecting`:                        nil,
		`<noscript>You need to enable JavaScript to run this app.</noscript><div id="root"></div>`:       nil,
		`<h1>Harbour</h1><p>Bitte aktivieren Sie JavaScript.</p><script src="app.js"></script>`:          nil,
		`<h1>Just a moment...</h1><p>Enable JavaScript and cookies to continue</p><script>go()</script>`: nil,
		inPage(""):                 nil,
		inPage("<p>Загрузка…</p>"): nil,
	} {
		if got := read(t, page); got.Text != "" || !slices.Equal(got.Next, want) {
			t.Errorf("%.200s: got %q and %q", page, got.Text, got.Next)
		}
	}
}

func TestAShortPageIsNoShell(t *testing.T) {
	const fact = "<p>The ferry is running.</p>"
	for _, page := range []string{
		inPage(fact),
		`<meta http-equiv="refresh" content="30">` + fact,
		`<meta http-equiv="refresh" content="900; url=/logout">` + fact + paragraphs(4),
		`<script>if (old) location = "/upgrade"</script>` + fact,
		inPage(fact + `<iframe src="/map"></iframe><div>Loading…</div>`),
		`<noscript>Please enable JavaScript.</noscript><div id="app"></div><script src="chat.js"></script>` + fact,
	} {
		if got := read(t, page); !strings.Contains(got.Text, "The ferry is running.") || got.Next != nil {
			t.Errorf("%.200s: got %q and %q", page, got.Text, got.Next)
		}
	}
}
