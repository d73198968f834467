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
		`<meta http-equiv="Refresh" content="0; URL='next'">` + paragraphs(9):                                         {next},
		`<meta http-equiv="refresh" content="5;url=next"><p>This page has moved. Update your links.`:                  {next},
		`<script>window.location.replace("next")</script><p>Weiter zur neuen Seite`:                                   {next},
		`<frameset><frame src="/menu"><frame src="next"><noframes>Get frames</noframes></frameset>`:                   {"https://example.com/menu", next},
		`<h1>Manual</h1><iframe src="next"></iframe><iframe src="/count" width=1></iframe>`:                           {next},
		`<meta http-equiv="refresh" content="0;url=file:///notes"><p>Redirecting`:                                     nil,
		`<noscript>You need to enable JavaScript to run this app.</noscript><div id="root"></div>`:                    nil,
		`<h1>Harbour</h1><p>Bitte aktivieren Sie JavaScript.</p><script src="app.js"></script>`:                       nil,
		`<h1>Just a moment...</h1><p>Enable JavaScript and cookies to continue</p><script>go()</script>`:              nil,
		`<body><h1>Harbour</h1><noscript>This site requires JavaScript.</noscript><div id="x"></div><p>© Harbour Ltd`: nil,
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
		`<div class="drawer">` + fact + paragraphs(9) + `</div><iframe src="/map"></iframe>`,
		`<body><noscript>Please enable JavaScript.</noscript><div id="app"></div><script src="chat.js"></script>` + fact,
	} {
		if got := read(t, page); !strings.Contains(got.Text, "The ferry is running.") || got.Next != nil {
			t.Errorf("%.200s: got %q and %q", page, got.Text, got.Next)
		}
	}
}

// inSite gives a page the hundreds of links that a real one has, so that it is not taken for a plain page.
func inSite(head, main string) string {
	var links string
	for i := range 60 {
		links += fmt.Sprintf(`<li><a href="/%d">Quay %d</a>`, i, i)
	}
	return `<!doctype html><title>Tides</title>` + head + `<div class="top"><ul>` + links + `</ul></div><main>` + main + `</main><div class="bottom"><ul>` + links + `</ul></div>`
}

func TestAThreadKeepsItsRepliesAndTheirAuthors(t *testing.T) {
	const fix = "Hold the reset button for ten seconds to clear the latch, and the pump will start again."
	for _, class := range []string{"comment", "reply", "answer", "TimelineComment_x1", "message"} {
		thread := `<h1>Tides</h1><div>` + paragraphs(8) + `</div><section><div class="` + class + `"><div><a class="author" href="/u">keeper</a></div><p>` + fix + `</p></div></section>`
		for _, page := range []string{inPage(thread), inSite("", thread)} {
			if got := read(t, page).Text; !strings.Contains(got, "[keeper](https://example.com/u)\n\n"+fix) || strings.Contains(got, "Quay") {
				t.Errorf("%s: got\n%s", class, got)
			}
		}
	}
}

func TestNewsLosesItsCommentsAndTeasers(t *testing.T) {
	const aside = "<p>Elsewhere, " + prose + prose + "</p>"
	got := read(t, inSite(`<script type="application/ld+json">{"@type":"NewsArticle"}</script>`,
		`<article><h1>Tides</h1><div>`+paragraphs(8)+`</div><div class="comments">`+aside+`</div></article><ul>`+strings.Repeat("<li>"+aside, 12)+`</ul>`)).Text
	if strings.Count(got, "That was so") != 8 || strings.Contains(got, "Elsewhere") || strings.Contains(got, "Quay") {
		t.Errorf("got\n%s", got)
	}
}

func TestAManualHasNoHoles(t *testing.T) {
	const part = `<section id="cookies"><h2>Cookies</h2><p>None.</p><pre>tide -q</pre><table><tr><th>m<td>4</table></section>` +
		`<div role="tablist"><button>Mac</button><button>Linux</button></div><div role="tabpanel"><pre>brew</pre></div><div role="tabpanel" hidden><pre>apt</pre></div>`
	got := read(t, inSite("", `<h1>Tides</h1>`+paragraphs(4)+part+paragraphs(4))).Text
	if want := testkit.Must(Markdown([]byte(part), address)); !strings.Contains(got, want) || strings.Contains(got, "Quay") {
		t.Errorf("got\n%s", got)
	}
}

func TestAPageThatIsHiddenUntilAScriptRunsIsRead(t *testing.T) {
	got := read(t, inPage(`<div style="visibility:hidden"><h1>Tides</h1>`+paragraphs(5)+`</div>`)).Text
	if strings.Count(got, "That was so") != 5 {
		t.Errorf("got\n%s", got)
	}
	got = read(t, inPage(`<h1>Tides</h1><p>The ferry is running.</p><div hidden>`+paragraphs(5)+`</div>`)).Text
	if strings.Contains(got, "That was so") {
		t.Errorf("a hidden part of a page was read:\n%s", got)
	}
}

func TestPartsCannotNestWithoutEnd(t *testing.T) {
	page := `<body><template id="P:0"></template>`
	for i := range maxDepth {
		page += fmt.Sprintf(`<div hidden id="S:%d"><div>x<template id="P:%d"></template></div></div>`, i, i+1)
	}
	if _, err := Read([]byte(page), address); err == nil {
		t.Error("it was read")
	}
}

// BenchmarkGrowth reads pages of awkward shapes at two sizes. Time and memory should differ tenfold.
func BenchmarkGrowth(b *testing.B) {
	for name, part := range map[string]string{
		"paragraphs": "<p>" + prose + "</p>",
		"deep":       strings.Repeat("<div class=comment>x", 400) + strings.Repeat("</div>", 400),
		"deep spans": strings.Repeat("<span aria-hidden=true class=gutter>", 400) + "1" + strings.Repeat("</span>", 400),
		"tables":     strings.Repeat("<table><tr><td>a<td>", 100) + strings.Repeat("</table>", 100),
		"tabs":       `<div class="tabs"><a>A</a><a>B</a></div><div>a</div><div>b</div>`,
		"selectors":  `<style>div .a.b>p .c{vertical-align:super}</style>` + strings.Repeat(`<div class="a b c">`, 400) + strings.Repeat("</div>", 400),
		"one line":   `<a href="/x">x</a><sup>2</sup><!---->`,
		"formulas":   "<math>" + strings.Repeat("<msqrt>", 300) + "<mn>2</mn></math>",
	} {
		for _, tags := range []int{20_000, 200_000} {
			page := []byte(strings.Repeat(part, tags/strings.Count(part, "<")))
			b.Run(fmt.Sprintf("%s/%d", name, tags), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					testkit.Must(Read(page, address))
				}
			})
		}
	}
}
