package extract

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"codeberg.org/readeck/go-readability/v2/render"
	"golang.org/x/net/html"

	"github.com/longrein/longrein/internal/testkit"
)

// shingles counts a text's runs of four words.
func shingles(text string) (counts map[string]int, total float64) {
	counts = map[string]int{}
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) })
	for i := range max(1, len(words)-3) {
		counts[strings.Join(words[i:min(i+4, len(words))], " ")]++
		total++
	}
	return counts, total
}

// agreement scores the text of go-readability's test pages against the articles that it expects of them.
func agreement(tb testing.TB) (f1, pages float64) {
	module := testkit.Must(exec.CommandContext(tb.Context(), "go", "list", "-m", "-f", "{{.Dir}}", "codeberg.org/readeck/go-readability/v2").Output())
	var precision, recall float64
	for _, expected := range testkit.Must(filepath.Glob(filepath.Join(string(bytes.TrimSpace(module)), "test-pages", "*", "expected.html"))) {
		source := testkit.Must(os.ReadFile(filepath.Join(filepath.Dir(expected), "source.html")))
		got, found := shingles(read(tb, Source{Data: source, ContentType: HTML, URL: "https://example.com/page"}).Text)
		want, wanted := shingles(render.InnerText(testkit.Must(html.Parse(bytes.NewReader(testkit.Must(os.ReadFile(expected)))))))
		var both float64
		for shingle, count := range got {
			both += float64(min(count, want[shingle]))
		}
		precision, recall, pages = precision+both/found, recall+both/wanted, pages+1
	}
	return 2 * precision * recall / (precision + recall) / pages, pages
}

func TestArticlesKeepTheLibrarysQuality(t *testing.T) {
	testkit.Slow(t, "reads over a hundred pages")
	if f1, pages := agreement(t); pages < 100 || f1 < 0.985 {
		t.Errorf("F1 is %.3f on %v pages", f1, pages)
	}
}

func BenchmarkAgreement(b *testing.B) {
	var f1, pages float64
	for b.Loop() {
		f1, pages = agreement(b)
	}
	b.ReportMetric(pages, "pages")
	b.ReportMetric(f1, "F1")
}
