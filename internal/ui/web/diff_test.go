package web

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/net/html"
)

// The text is repeated, so that a short input can reach the limits, but only now and then, as that is slow.
func FuzzDiffIsBoundedAndOnlyText(f *testing.F) {
	f.Add("diff --git a/x b/x\nindex 1..2\n--- a/x\n+++ b/x\n@@ -1,2 +99999999999999999999 @@\n same\r\n-<script>\n+\x1b\u202e\n\\ No newline", uint8(0))
	f.Add("diff --git \"a/\\303\" \"b/\\303\"\nrename to <b>\n\n", uint8(255))
	f.Fuzz(func(t *testing.T, text string, times uint8) {
		diff := strings.Repeat(text, 1+100*max(0, int(times)-245))
		files, rest := splitDiff(diff)
		var page strings.Builder
		shown := 0
		for _, file := range files {
			shown += 1 + len(file.lines)
			if file.added+file.removed > len(file.lines) || file.draw().Render(&page) != nil {
				t.Fatalf("the file is %+v", file)
			}
		}
		// Escaping makes a byte five at most, a name may be shown twice, and each line has some markup.
		lines := len(slices.Collect(strings.Lines(diff)))
		if shown > maxDiffLines || shown+rest > lines || lines-rest > maxDiffLines || page.Len() > 10*(maxDiffBytes+maxDiffLineBytes)+200*maxDiffLines {
			t.Fatalf("of %d lines, %d are shown in %d bytes and %d are left", lines, shown, page.Len(), rest)
		}
		for tokens := html.NewTokenizer(strings.NewReader(page.String())); tokens.Next() != html.ErrorToken; {
			token := tokens.Token()
			hides := strings.ContainsAny(token.Data, "\x00\x1b\u202e")
			if hides || token.Type != html.TextToken && !slices.Contains([]string{"details", "summary", "code", "span", "div", "i"}, token.Data) {
				t.Fatalf("the page has %q", token)
			}
		}
	})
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
		files, rest := splitDiff(diff)
		if len(files) != 1 || rest != 0 || files[0].name != name || files[0].removed != 1+strings.Count(before, "\n") || files[0].added != 1+strings.Count(after, "\n") {
			t.Errorf("%q\ngave %d files, the first named %q with +%d and -%d", diff, len(files), files[0].name, files[0].added, files[0].removed)
		}
	})
}
