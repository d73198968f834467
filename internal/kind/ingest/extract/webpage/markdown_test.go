package webpage

import (
	"strings"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

const address = "https://example.com/guide/tides"

type conversions map[string]struct{ html, want string }

// check converts each fragment alone, and as a part of an article, where none of it may be taken for clutter.
func (c conversions) check(t *testing.T) {
	for name, tt := range c {
		t.Run(name, func(t *testing.T) {
			if got := testkit.Must(Markdown([]byte(tt.html), address)); got != tt.want {
				t.Fatalf("got\n%s\nwant\n%s", got, tt.want)
			}
			if got := read(t, inArticle(tt.html)).Text; !strings.Contains(got, tt.want) {
				t.Errorf("in an article, got\n%s\nwant\n%s", got, tt.want)
			}
		})
	}
}

func TestText(t *testing.T) {
	conversions{
		"a heading, without its permalink": {`<h2>Spring<br>tides<a href="#spring">¶</a></h2><p>High.</p>`, "## Spring tides\n\nHigh."},
		"a heading named like clutter":     {`<section id="pagination"><h2 id="request-headers">Pagination</h2><p>By cursor.</p></section>`, "## Pagination\n\nBy cursor."},
		"a heading in a box":               {`<div class="mw-heading"><h2>Ebb</h2><span class="mw-editsection">[<a href="/e">edit</a>]</span></div><p>Out.</p>`, "## Ebb\n\nOut."},
		"words stay as they are":           {`<p><b>T</b>he snake_case&nbsp;name<img src="a.png" alt="photo">: 2*3 &lt; [7] &amp; &amp;lt;</p>`, "The snake_case name: 2*3 < [7] & &lt;"},
		"lines":                            {`<p>a<br>b<br><br><br>c</p><p style="white-space: pre-line">1` + "\n2</p>", "a\nb\n\nc\n\n1\n2"},
		"a label and its value":            {`<div><span>Depth</span><span>12</span><span>14</span></div><p><span>1</span><span>0</span> m</p>`, "Depth 12 14\n\n10 m"},
		"quotes":                           {`<blockquote><p>Slack</p><p>is <q>still</q></p></blockquote>`, "> Slack\n>\n> is “still”"},
		"a warning":                        {`<aside class="warning"><p>The mud is deep.</p></aside>`, "> The mud is deep."},
		"a reading":                        {`<p><ruby>潮<rp>(</rp><rt>しお</rt><rp>)</rp></ruby>が</p>`, "潮(しお)が"},
		"an emoji":                         {`<p>Works <img class="emoji" alt="❌" src="x.png"></p>`, "Works ❌"},
		"struck out":                       {`<p>At <del>six</del><ins>seven</ins>, <s>not <s>ten</s></s></p>`, "At ~~six~~ seven, ~~not ten~~"},
		"struck out by a style":            {`<style>.was{text-decoration:line-through}</style><p><span class="was">$20</span> <span style="text-decoration: line-through red">$15</span> $9</p>`, "~~$20~~ ~~$15~~ $9"},
		"struck-out paragraphs":            {`<del><p>One</p><p>Two</p></del>`, "~~One~~\n\n~~Two~~"},
	}.check(t)
}

func TestLinks(t *testing.T) {
	conversions{
		"are absolute":               {`<p>See <a href="../a_(b) c?x=1#y" title="tip"> the <code>chart</code> </a>now.</p>`, "See [the `chart`](https://example.com/a_%28b%29%20c?x=1#y) now."},
		"follow the base":            {`<base href="/v2/"><p>See <a href="chart">this</a>.</p>`, "See [this](https://example.com/v2/chart)."},
		"that lead nowhere are text": {`<p>Go <a href="#top">up</a>, <a href="JavaScript:go()">on</a> or <a href="/x"><img src="x.png"></a>out.</p>`, "Go up, on or out."},
		"lose a password":            {`<p>See <a href="https://me:secret@example.org/">this</a>.</p>`, "See [this](https://example.org/)."},
		"around blocks":              {`<a href="/neaps"><h3>Neaps</h3><p>The lowest.</p></a>`, "### [Neaps](https://example.com/neaps)\n\nThe lowest."},
		"alone in a list":            {`<ul><li><a href="/a">Chart</a><li><a href="/b">Table</a></ul>`, "- [Chart](https://example.com/a)\n- [Table](https://example.com/b)"},
	}.check(t)
}

func TestLists(t *testing.T) {
	conversions{
		"nested":         {`<ul><li>Ebb<ol><li>Out<li>Low</ol><li>Flood</ul>`, "- Ebb\n  1. Out\n  2. Low\n- Flood"},
		"start and jump": {`<ol start="5"><li>a<li value="9">b<li hidden>x<li>c</ol>`, "5. a\n9. b\n10. c"},
		"reversed":       {`<ol reversed><li>a<li>b<li>c</ol>`, "3. a\n2. b\n1. c"},
		"lettered":       {`<ol type="A" start="26"><li>a<li>b</ol><ol style="list-style-type: lower-roman" start="4"><li>c</ol>`, "Z. a\nAA. b\n\niv. c"},
		"with code":      {"<ol><li><p>Run</p><pre>a\nb</pre><li>Stop</ol>", "1. Run\n\n   ```\n   a\n   b\n   ```\n\n2. Stop"},
	}.check(t)
}

func TestTables(t *testing.T) {
	conversions{
		"cells with lines": {
			`<table><caption>Heights</caption><tr><th>Port<th>Tide<tr><td>A|B<td><p>high<br>water</p><ul><li>4 m<li>5 m</ul><tr><td colspan=99999999>All</table>`,
			"Heights\n\n| Port | Tide |\n|---|---|\n| A\\|B | high water 4 m; 5 m |\n| All |  |",
		},
		"merged cells": {
			`<table><tr><th rowspan=2>Port<th colspan=2>Tide<tr><th>Low<th>High<tr><td rowspan=0>North<td>1<td rowspan=2>4<tr><td>2<tr><td colspan=2>dry</table>`,
			"| Port | Tide | Tide |\n|---|---|---|\n| Port | Low | High |\n| North | 1 | 4 |\n| North | 2 | 4 |\n| North | dry | dry |",
		},
		"empty cells, and a footer that comes first": {
			`<table><tfoot><tr><td>Sum<td>3</tfoot><tbody><tr><th><th>Boats<tr><td><td>3</table>`, "|  | Boats |\n|---|---|\n|  | 3 |\n| Sum | 3 |",
		},
		"marks that are pictures": {
			`<table><tr><th>A<th>B<th>C<tr><td><img src=y.png alt=Yes><td><i class="fa fa-times"></i><td><svg aria-label="Partly"></svg></table>`,
			"| A | B | C |\n|---|---|---|\n| Yes | ✗ | Partly |",
		},
		"made of other elements": {
			`<div role=table><div role=row><span role=columnheader>Port</span><span role=columnheader>m</span></div><div role=row><div role=cell>North</div><div role=cell>4</div></div></div>`,
			"| Port | m |\n|---|---|\n| North | 4 |",
		},
		"with a line of code":  {`<table><tr><th>Shell<th>Use<tr><td><pre>tide now</pre><td>today</table>`, "| Shell | Use |\n|---|---|\n| `tide now` | today |"},
		"that lays out blocks": {"<table><tr><td><pre>a\nb</pre><td>today</table>", "```\na\nb\n```\n\ntoday"},
	}.check(t)
}

func TestARowKeepsItsNumber(t *testing.T) {
	for _, cell := range []string{"Not found, see <code>path</code>", "<code>ENOENT</code>"} {
		if got := testkit.Must(Markdown([]byte("<table><tr><td>404<td>"+cell+"</table>"), address)); !strings.Contains(got, "404") {
			t.Errorf("got %s", got)
		}
	}
}

func TestCode(t *testing.T) {
	const lines = "```\nport = 80\n8080 is spare\n```"
	conversions{
		"highlighted": {
			"<pre class=\"language-go\"><span class=\"token comment\">// Rise.</span>\nif a &lt; b {\n\n\n\trise()<br>}<button>Copy</button></pre><p>Call <code>rise</code>.</p>",
			"```go\n// Rise.\nif a < b {\n\n\n\trise()\n}\n```\n\nCall `rise`.",
		},
		"that holds a fence":        {"<pre><code>```\nx\n```</code></pre>", "````\n```\nx\n```\n````"},
		"lines that are elements":   {`<pre><span class="line">port = 80</span><span class="line">8080 is spare</span></pre>`, lines},
		"named numbers":             {"<pre><span class=linenos> 9</span>port = 80\n<span class=linenos>10</span>8080 is spare</pre>", lines},
		"numbers not to be copied":  {"<pre><span style='user-select:none'>1 </span>port = 80\n<span style='user-select:none'>2 </span>8080 is spare</pre>", lines},
		"numbers with no name":      {"<pre><span class=x>1</span>port = 80\n<span class=x>2</span>8080 is spare</pre>", lines},
		"numbers in a cell":         {"<table><tr><td><pre>1\n2</pre><td><pre>port = 80\n8080 is spare</pre></table>", lines},
		"numbers in a box":          {"<div><div class=gutter><div>1</div><div>2</div></div><pre>port = 80\n8080 is spare</pre></div>", lines},
		"numbers beside":            {"<div><pre>1\n2</pre><pre>port = 80\n8080 is spare</pre></div>", lines},
		"a row for each line":       {"<table><tr><td class=blob-num>1<td>port = 80<tr><td class=blob-num>2<td>8080 is spare</table>", lines},
		"numbers that are code":     {"<pre><span class=mi>1</span> + x\n<span class=mi>2</span>j\n3</pre>", "```\n1 + x\n2j\n3\n```"},
		"numbers that do not count": {"<pre><b>250</b>ms per call\n<span class=num>64</span>GB needed</pre>", "```\n250ms per call\n64GB needed\n```"},
		"a single number":           {"<pre><span>1</span>GB</pre>", "```\n1GB\n```"},
		"numbers before any line":   {"<pre><span>1</span>if a {\n<span>2</span>  b\n<span>3</span>}</pre>", "```\nif a {\n  b\n}\n```"},
		"numbers that are output":   {"<div><pre>1\n2\n3</pre><pre>done</pre></div>", "```\n1\n2\n3\n```\n\n```\ndone\n```"},
		"raised and struck":         {"<pre><del>a = 5\nb = <b>6</b></del>\n<ins>a = 2<sup>10</sup></ins> + x<sub>i+1</sub></pre>", "```\n~~a = 5~~\n~~b = 6~~\na = 2^10 + x_(i+1)\n```"},
		"numbers that are data":     {"<table><tr><td>1<td><code>a</code><tr><td>2<td><code>b</code></table>", "| 1 | `a` |\n|---|---|\n| 2 | `b` |"},
	}.check(t)
}
