package extract

import (
	"fmt"
	"strings"
	"testing"
	"time"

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

func TestMarkdown(t *testing.T) {
	for name, tt := range map[string]struct{ html, want string }{
		"a heading, without its permalink": {`<h2>Spring tides<a href="#spring">¶</a></h2><p>High.</p>`, "## Spring tides\n\nHigh."},
		"words stay as they are": {
			`<p><b>T</b>he <a href="https://example.com/x" title="tip">snake_case</a>&nbsp;name<img src="a.png" alt="photo">: 2*3 &lt; [7] &amp; &amp;lt; har&shy;bour</p>`,
			"The snake_case name: 2*3 < [7] & &lt; harbour",
		},
		"an exponent is not a digit":   {`<p>10<sup>3</sup> litres, or 1 m<sup>3</sup>, on the 1<sup>st</sup></p>`, "10^3 litres, or 1 m^3, on the 1st"},
		"a heading named like clutter": {`<h2 id="request-headers">Request headers</h2><p>Two.</p>`, "## Request headers\n\nTwo."},
		"a section named like clutter": {`<section id="pagination"><h2>Pagination</h2><p>By cursor.</p></section>`, "## Pagination\n\nBy cursor."},
		"a heading in a box": {
			`<div class="mw-heading"><h2>Ebb</h2><span class="mw-editsection">[<a href="/e">edit</a>]</span></div><p>Out.</p>` +
				`<div class="markdown-heading"><h2>Flood</h2><a class="anchor" href="#flood"></a></div><p>In.</p>`,
			"## Ebb\n\nOut.\n\n## Flood\n\nIn.",
		},
		"a warning, but no other aside": {`<aside class="warning"><p>The mud is deep.</p></aside><aside>Buy boots</aside>`, "> The mud is deep."},
		"what is struck out says so":    {`<p>At <del>six</del> seven</p>`, "At ~~six~~ seven"},
		"highlighted code": {
			"<pre class=\"language-go\"><span class=\"token comment\">// Rise.</span>\nif a &lt; b {\n\n\n\trise()<br>}<button>Copy</button></pre><p>Call <code>rise</code>.</p>",
			"```go\n// Rise.\nif a < b {\n\n\n\trise()\n}\n```\n\nCall `rise`.",
		},
		"code that holds a fence": {"<pre><code>```\nx\n```</code></pre>", "````\n```\nx\n```\n````"},
		"lists and quotes":        {`<ul><li>Ebb</li></ul><ol><li>Flood</li></ol><blockquote>Slack</blockquote>`, "- Ebb\n\n1. Flood\n\n> Slack"},
		"a table whose cells have lines": {
			`<table><caption>Heights</caption><tr><th>Port<th>Tide<tr><td>A|B<td><p>high<br>water</p><ul><li>4 m</ul><tr><td colspan=99999999>All</table>`,
			"Heights\n\n| Port | Tide |\n|---|---|\n| A\\|B | high water 4 m |\n| All |  |",
		},
		"a table that lays out code": {`<table><tr><th>Shell<th>Use<tr><td><pre>tide now</pre><td>today</table>`, "Shell\n\nUse\n\n```\ntide now\n```\n\ntoday"},
		"a formula":                  {`<p>So <math><semantics><mi>h</mi><annotation encoding="application/x-tex">h^2</annotation></semantics></math>.</p>`, "So $h^2$."},
	} {
		t.Run(name, func(t *testing.T) {
			if _, got, _ := strings.Cut(read(t, articlePage(tt.html)).Text, "\n\n"); got != tt.want {
				t.Errorf("got\n%s\nwant\n%s", got, tt.want)
			}
		})
	}
}

func TestAChapterKeepsEverySection(t *testing.T) {
	page := `<html><title>Manual</title><div class="chapter">`
	for i, length := range []int{1, 30, 1} {
		page += fmt.Sprintf(`<div class="section"><h2>Part %d</h2><div class="section"><h3>Detail</h3>%s</div></div>`, i, strings.Repeat("<p>"+prose+"</p>", length))
	}
	if text := read(t, Source{Data: []byte(page)}).Text; strings.Count(text, "## Part") != 3 || strings.Count(text, "harbour") != 32 {
		t.Errorf("got\n%s", text)
	}
}

func TestAPageWithNoArticleGivesItsVisibleText(t *testing.T) {
	doc := read(t, Source{Data: []byte(`<html><style>p {}</style><h1>Status</h1><nav><a href="/">Home</a></nav>
<p hidden>Old</p><p style="DISPLAY: none">Older</p><template>Later</template><script>draw()</script>
<aside>Ferry: running</aside><form><button>Yes</button><button>No</button></form><footer>Harbour office</footer>`)})
	if want := "# Status\n\nHome\n\nFerry: running\n\nYes No\n\nHarbour office"; doc.Text != want || doc.Title != "Status" {
		t.Errorf("got %q, %q", doc.Title, doc.Text)
	}
}

func TestAPageTooTangledToFollowKeepsItsWords(t *testing.T) {
	const start, end = "<html><title>Tangle</title><script>a<b</script><p>First &amp;\n foremost</p>", "<table><tr><td>a<td>b</table><pre> x\n  y</pre>last"
	for name, middle := range map[string]string{
		"nested too deeply": strings.Repeat("<div>", 100_000),
		"too many tags":     strings.Repeat("<br>", maxTags),
	} {
		doc := read(t, Source{Data: []byte(start + middle + end)})
		if want := "First & foremost\n\na b\n\n x\n  y\n\nlast"; doc.Text != want || doc.Title != "Tangle" || len(doc.Warnings) != 1 {
			t.Errorf("%s: got %q, %.100q, %q", name, doc.Title, doc.Text, doc.Warnings)
		}
	}
}

func TestIndentsDoNotSwellAPagePastTheLimit(t *testing.T) {
	testkit.Slow(t, "reads half a million lines")
	page := "<html>" + strings.Repeat("<ol start=1000000000><li>", 5) + "<pre>" + strings.Repeat("x\n", 500_000)
	if doc := read(t, Source{Data: []byte(page)}); len(doc.Text) > len(page) || strings.Count(doc.Text, "x") != 500_000 {
		t.Errorf("%d bytes became %d", len(page), len(doc.Text))
	}
}
