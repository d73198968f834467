package webpage

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/recorded"
)

// sample is a page of the benchmark WCXB (Murrough Foley, CC BY 4.0), with the text that it expects.
type sample struct {
	Name    string
	URL     string `json:"url"`
	Type    string `json:"type"`
	Content string `json:"main_content"`
	HTML    string `json:"html"`
}

func samples(t *testing.T) (all []sample) {
	for _, name := range recorded.Glob(t, "pages/*.json.gz") {
		s := sample{Name: name}
		if err := json.NewDecoder(testkit.Must(gzip.NewReader(bytes.NewReader(recorded.File(t, name))))).Decode(&s); err != nil {
			t.Fatal(err)
		}
		all = append(all, s)
	}
	return all
}

func (s sample) site() uint32 {
	return crc32.ChecksumIEEE([]byte(strings.TrimPrefix(testkit.Must(url.Parse(s.URL)).Hostname(), "www.")))
}

var linkTarget = regexp.MustCompile(`\]\([^)\s]*\)`)

func scoredWords(text string) []string {
	return strings.FieldsFunc(strings.ToLower(linkTarget.ReplaceAllString(text, "]")), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsNumber(r) && r != '_'
	})
}

// score compares two texts as multisets of runs of so many words.
func score(got, want []string, run int) (f1, recall float64) {
	left, shared := map[string]int{}, 0
	for i := run; i <= len(want); i++ {
		left[strings.Join(want[i-run:i], " ")]++
	}
	for i := run; i <= len(got); i++ {
		if words := strings.Join(got[i-run:i], " "); left[words] > 0 {
			left[words]--
			shared++
		}
	}
	found, wanted := max(0, len(got)-run+1), max(0, len(want)-run+1)
	return ratio(2*shared, found+wanted), ratio(shared, wanted)
}

// released has the mean F1 of the first release, which used Readability, for each type of page.
var released = map[string]float64{
	"article": 0.925, "collection": 0.604, "documentation": 0.901, "forum": 0.484, "listing": 0.622, "product": 0.485, "service": 0.762,
}

// TestQuality measures the trees on the pages that they were fitted to, so it only guards
// against a change for the worse. TestFit gives the figures for sites that they have not seen.
func TestQuality(t *testing.T) {
	testkit.Slow(t, "reads over five hundred pages")
	var results []result
	for _, s := range samples(t) {
		results = append(results, s.measure(fitted()))
	}
	got := summarize(results)
	t.Logf("\n%s", got)
	for kind, before := range released {
		if f1 := got[kind].f1 / float64(got[kind].pages); f1 < before {
			t.Errorf("%s: F1 is %.3f, and was %.3f in the first release", kind, f1, before)
		}
	}
	if all := got["all"]; all.f1/float64(all.pages) < 0.87 || all.halfLost > 18 {
		t.Errorf("pages are read worse than when the trees were fitted")
	}
}

// result is how well one page was read.
type result struct {
	kind       string
	f1, recall float64
	inRuns     float64 // F1 on runs of four words
}

func (s sample) measure(trees forest) result {
	page := testkit.Must(readWith(trees, []byte(s.HTML), s.URL))
	return s.score(scoredWords(page.Text))
}

func (s sample) score(got []string) result {
	r, want := result{kind: s.Type}, scoredWords(s.Content)
	r.f1, r.recall = score(got, want, 1)
	r.inRuns, _ = score(got, want, 4)
	return r
}

// figures are the sums for some pages.
type figures struct {
	pages, halfLost int
	f1, inRuns      float64
}

// summary has the figures of each type of page, and of "all".
type summary map[string]figures

func summarize(results []result) summary {
	s := summary{}
	for _, r := range results {
		for _, kind := range []string{r.kind, "all"} {
			f := s[kind]
			f.pages++
			f.f1 += r.f1
			f.inRuns += r.inRuns
			if r.recall < 0.5 {
				f.halfLost++
			}
			s[kind] = f
		}
	}
	return s
}

func (s summary) String() (text string) {
	for _, kind := range slices.Sorted(maps.Keys(s)) {
		f := s[kind]
		text += fmt.Sprintf("%-13s %3d pages, F1 %.3f, on runs of four words %.3f, %d lose over half\n", kind, f.pages, f.f1/float64(f.pages), f.inRuns/float64(f.pages), f.halfLost)
	}
	return text
}
