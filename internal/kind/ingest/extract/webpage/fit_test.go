package webpage

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

var fit = flag.Bool("fit", false, "fit the trees to the recorded pages, and rewrite trees.json")

// folds is how many parts the sites are divided into, so that each part can be judged by trees that never saw it.
const folds = 4

// TestFit first measures how well fitting does on sites that it has not seen, and then fits the trees to all.
func TestFit(t *testing.T) {
	if !*fit {
		t.Skip("runs only with -fit")
	}
	var lessons []lesson
	for _, s := range samples(t) {
		lessons = append(lessons, lessonOf(s))
	}
	var results []result
	for fold := range uint32(folds) {
		seen, unseen := split(lessons, func(l lesson) bool { return l.site()%folds != fold })
		trees := grow(examplesOf(seen))
		var part []result
		for _, l := range unseen {
			part = append(part, l.measure(trees))
		}
		t.Logf("part %d, unseen:\n%s", fold, summarize(part))
		results = append(results, part...)
	}
	t.Logf("all parts, unseen:\n%s", summarize(results))

	trees := bytes.ReplaceAll(testkit.Must(json.Marshal(grow(examplesOf(lessons)))), []byte(`{"clue"`), []byte("\n"+`{"clue"`))
	if err := os.WriteFile("trees.json", append(trees, '\n'), 0o644); err != nil {
		t.Fatal(err)
	}
}

// lesson is a page with an example for each block, or with none if the page does not show what is expected of it.
type lesson struct {
	sample
	page     *survey
	examples []example
}

// lessonOf weighs blocks by their words, so that every page counts about the same.
func lessonOf(s sample) lesson {
	root := testkit.Must(parse([]byte(s.HTML)))
	about := describe(root)
	view(root)
	l := lesson{sample: s, page: measure(root, about).survey()}
	var words []string
	starts := []int{0}
	for _, b := range l.page.blocks {
		words = append(words, scoredWords(b.text)...)
		starts = append(starts, len(words))
	}
	want := scoredWords(s.Content)
	matched := align(words, want)
	if sum(matched)*2 < len(want) {
		return l
	}
	for i, b := range l.page.blocks {
		own := matched[starts[i]:starts[i+1]]
		l.examples = append(l.examples, example{clues: l.page.clues(nil, b), content: ratio(sum(own), len(own)), weight: ratio(len(own), len(want)+200)})
	}
	return l
}

func split(lessons []lesson, belongs func(lesson) bool) (in, out []lesson) {
	for _, l := range lessons {
		if belongs(l) {
			in = append(in, l)
		} else {
			out = append(out, l)
		}
	}
	return in, out
}

func examplesOf(lessons []lesson) (examples []example) {
	for _, l := range lessons {
		examples = append(examples, l.examples...)
	}
	return examples
}

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}

// align marks with 1 the words of a page that the expected text has. It matches long runs first, and each word once.
func align(page, want []string) []int {
	matched, used := make([]int, len(page)), make([]int, len(want))
	for _, run := range []int{20, 8, 4, 2} {
		places := map[string][]int{}
		for j := 0; j+run <= len(want); j++ {
			key := strings.Join(want[j:j+run], " ")
			places[key] = append(places[key], j)
		}
		for i := 0; i+run <= len(page); i++ {
			for _, j := range places[strings.Join(page[i:i+run], " ")] {
				if sum(matched[i:i+run])+sum(used[j:j+run]) > 0 {
					continue
				}
				for k := 0; i+k < len(page) && j+k < len(want) && page[i+k] == want[j+k] && matched[i+k]+used[j+k] == 0; k++ {
					matched[i+k], used[j+k] = 1, 1
				}
			}
		}
	}
	return matched
}
