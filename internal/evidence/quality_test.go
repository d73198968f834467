package evidence

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/recorded"
)

var everyQuestion = flag.Bool("every-question", false, "ask all of XQuAD's questions, and not only every eighth")

// xquad is one language of XQuAD (Artetxe, Ruder and Yogatama, 2020), in SQuAD's JSON.
type xquad struct {
	Data []struct {
		Paragraphs []struct {
			Context string
			QAs     []struct {
				Question string
				Answers  []struct{ Text string }
			}
		}
	}
}

type question struct {
	text, answer string
	// heldOut is set in every second article. No constant of the ranking may be chosen by those.
	heldOut bool
}

func readXQuAD(tb testing.TB, language string) (text string, questions []question) {
	var set xquad
	packed := recorded.File(tb, "questions/xquad."+language+".json.gz")
	if err := json.NewDecoder(testkit.Must(gzip.NewReader(bytes.NewReader(packed)))).Decode(&set); err != nil {
		tb.Fatal(err)
	}
	var paragraphs []string
	for i, article := range set.Data {
		for _, p := range article.Paragraphs {
			paragraphs = append(paragraphs, p.Context)
			for _, qa := range p.QAs {
				questions = append(questions, question{text: qa.Question, answer: qa.Answers[0].Text, heldOut: i%2 == 1})
			}
		}
	}
	return strings.Join(paragraphs, "\n\n"), questions
}

type share struct{ found, asked int }

func (s share) value() float64 { return float64(s.found) / float64(s.asked) }

// TestBriefsHoldTheAnswer ingests a language's paragraphs as one text, and counts the briefs of 2,000 characters that quote the answer.
func TestBriefsHoldTheAnswer(t *testing.T) {
	testkit.Slow(t, "asks 600 questions")
	for language, floor := range map[string]float64{"en": 0.97, "de": 0.92, "ru": 0.92, "tr": 0.92} {
		t.Run(language, func(t *testing.T) {
			text, questions := readXQuAD(t, language)
			s := open(t, "")
			id := s.ingest(file("~/research/xquad."+language+".txt", text, 0))
			byHalf := map[bool]share{}
			for i, q := range questions {
				if i%8 != 0 && !*everyQuestion {
					continue
				}
				half := byHalf[q.heldOut]
				half.asked++
				if slices.ContainsFunc(s.compile(within(2000, ask(q.text, id))).Passages, func(p api.Passage) bool { return strings.Contains(p.Text, q.answer) }) {
					half.found++
				}
				byHalf[q.heldOut] = half
			}
			all := share{byHalf[false].found + byHalf[true].found, byHalf[false].asked + byHalf[true].asked}
			t.Logf("%.3f of %d questions, and %.3f of the %d that are held out", all.value(), all.asked, byHalf[true].value(), byHalf[true].asked)
			if all.value() < floor {
				t.Errorf("the floor is %.2f", floor)
			}
		})
	}
}
