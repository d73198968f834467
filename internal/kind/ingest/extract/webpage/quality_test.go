package webpage

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"hash/crc32"
	"net/url"
	"regexp"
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

// heldOut puts half the sites aside. Nothing is fitted or tuned to their pages.
func (s sample) heldOut() bool { return s.site()%2 == 1 }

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
