package web

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/net/html"
)

// checkMarkup fails for an element that is not listed, and for anything that could hide text, or load or run something.
func checkMarkup(t *testing.T, page string, elements string) {
	for tokens := html.NewTokenizer(strings.NewReader(page)); tokens.Next() != html.ErrorToken; {
		token := tokens.Token()
		hides := strings.ContainsAny(token.Data, "\x00\x1b\u202e")
		if hides || token.Type != html.TextToken && !slices.Contains(strings.Fields(elements), token.Data) {
			t.Fatalf("the page has %q", token)
		}
		for _, a := range token.Attr {
			onTheWeb := a.Key == "href" && strings.HasPrefix(strings.ToLower(a.Val), "http")
			if !onTheWeb && !slices.Contains([]string{"class", "id", "open", "rel", "tabindex", "start"}, a.Key) {
				t.Fatalf("the page has %q", token)
			}
		}
	}
}

func FuzzDiffIsOnlyText(f *testing.F) {
	f.Add("diff --git a/x.go b/x.go\nindex 1..2\n--- a/x\n+++ b/x\n@@ -1,2 +99999999999999999999 @@\n same\r\n-\"<script>\"\n+// \x1b\u202e\n\\ No newline")
	f.Add("diff --git \"a/\\303\" \"b/\\303\"\nrename to <b>\n\n")
	f.Fuzz(func(t *testing.T, diff string) {
		for i, file := range splitDiff(diff) {
			checkMarkup(t, drawn(fileBox(file, i, true, file.drawLines(0, file.lines))), "details summary code span div i b")
		}
	})
}

func FuzzMarkdownIsHarmless(f *testing.F) {
	f.Add("<script>x</script>\n\n<img src=x onerror=y> ![a](http://x/y.png) [b](javascript:1) <javascript:1> [c](//x) &#x202e; `\x1b`")
	f.Add("# a\n3. [x] b\n\n| c |\n|-|\n| ~~*d*~~ |\n\n```js\" onclick=\"x\nlet e = '<i>'\n```\n---\n" + strings.Repeat(">", 100) + "f")
	f.Fuzz(func(t *testing.T, message string) {
		checkMarkup(t, drawn(markdown(message)), "div p br a span pre code b em strong s h3 hr blockquote ul ol li table tbody tr th td")
	})
}

func TestMarkdownKeepsItsText(t *testing.T) {
	for message, want := range map[string]string{
		"a *b* `c\\*` d\\* &amp;":     `a <em>b</em> <code>c\*</code> d* &amp;`,
		"Vec<String> is <b>bold</b>":  "Vec&lt;String&gt; is &lt;b&gt;bold&lt;/b&gt;",
		"<!-- a\nb -->":               "&lt;!-- a\nb --&gt;",
		"[safe](https://other.test)":  `safe<span class="muted"> (<a href="https://other.test" rel="noreferrer">https://other.test</a>)`,
		"- [x] a\n- [ ] ~~b~~":        "<ul><li>☑ a</li><li>☐ <s>b</s></li></ul>",
		"3. a\n\n4. **b**\n   c":      `<ol start="3"><li><p>a</p></li><li><p><strong>b</strong><br>c</p></li></ol>`,
		"a|b\n-|-\n`1\\|`|2":          "<table><tbody><tr><th>a</th><th>b</th></tr><tr><td><code>1|</code></td><td>2</td></tr></tbody></table>",
		"    &amp; <a>\n\n<a@b.test>": "&amp;amp; &lt;a&gt;\n</pre><p><span>a@b.test</span></p>",
		"```go\nreturn 1 // x\n```":   `<b class="keyword">return</b> <b class="number">1</b> <b class="comment">// x</b>`,
	} {
		if got := drawn(markdown(message)); !strings.Contains(got, want) {
			t.Errorf("%q is drawn as %s, want %s in that", message, got, want)
		}
	}
}

func TestMarkdownTableIsNotFilledOutWithoutBound(t *testing.T) {
	message := strings.Repeat("|a", 500) + "\n" + strings.Repeat("|-", 500) + strings.Repeat("\nb", 500)
	if got := drawn(markdown(message)); len(got) > 10*len(message) {
		t.Errorf("%d bytes are drawn as %d", len(message), len(got))
	}
}

func TestMarkdownAddressIsNotRepeatedWithoutBound(t *testing.T) {
	for _, use := range []string{"[a] ", "![a] "} {
		message := "[a]: https://other.test/" + strings.Repeat("x", 16<<10) + "\n\n" + strings.Repeat(use, 1000)
		if got := drawn(markdown(message)); len(got) > 10*len(message) || !strings.Contains(got, "href") {
			t.Errorf("%d bytes of %q are drawn as %d", len(message), use, len(got))
		}
	}
}

// A file's own lines can look like any other part of a diff.
func FuzzDiffCountsAFilesLines(f *testing.F) {
	f.Add("a b/c.go", "++ b/x\n-- a/x", "diff --git a/y b/y\n@@ -1 +1 @@", false)
	f.Add("naïve\t.txt", "", "rename to z", true)
	f.Fuzz(func(t *testing.T, name, before, after string, renamed bool) {
		if name == "" || len(name) > 50 || len(before)+len(after) > 1000 {
			return
		}
		// Git quotes a name that is not plain ASCII, with its bytes in octal.
		quote := func(path string) string {
			if strconv.QuoteToASCII(path) == `"`+path+`"` {
				return path
			}
			quoted := `"`
			for _, b := range []byte(path) {
				quoted += fmt.Sprintf(`\%03o`, b)
			}
			return quoted + `"`
		}
		diff := "diff --git " + quote("a/"+name) + " " + quote("b/"+name) + "\n"
		if renamed {
			diff = "diff --git a/old " + quote("b/"+name) + "\nrename from old\nrename to " + quote(name) + "\n"
		}
		diff += "--- a\n+++ b\n@@ -1 +1 @@\n-" + strings.ReplaceAll(before, "\n", "\n-") + "\n+" + strings.ReplaceAll(after, "\n", "\n+") + "\n"
		files := splitDiff(diff)
		if len(files) != 1 || files[0].name != name || files[0].removed != 1+strings.Count(before, "\n") || files[0].added != 1+strings.Count(after, "\n") {
			t.Errorf("%q\ngave %d files, the first named %q with +%d and -%d", diff, len(files), files[0].name, files[0].added, files[0].removed)
		}
	})
}
