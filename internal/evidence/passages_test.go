package evidence

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/evidence/terms"
)

// cut returns each passage as "page/headings/table header/text".
func cut(tb testing.TB, sz sizes, text io.Reader, pageStarts ...int64) (passages []string) {
	s := &splitter{sizes: sz, each: func(p *passage) error {
		var above []string
		for _, h := range p.headings {
			above = append(above, h.text)
		}
		passages = append(passages, fmt.Sprintf("%d/%s/%s/%s", p.page, strings.Join(above, ">"), p.tableHeader, p.text))
		return nil
	}}
	if err := s.split(text, pageStarts); err != nil {
		tb.Fatal(err)
	}
	return passages
}

func TestPassagesRespectStructure(t *testing.T) {
	small := sizes{enough: 20, prose: 40, whole: 60}
	for _, c := range []struct {
		rule, text string
		want       []string
	}{
		{"short paragraphs join", "One.\n\nTwo, and some more.\n\nThree.", []string{"0///One.\n\nTwo, and some more.", "0///Three."}},
		{"a heading starts a passage", "a\n# A\nb\n## B ##\nc\n# C#\nd", []string{"0///a", "0/A//# A\nb", "0/A>B//## B ##\nc", "0/C#//# C#\nd"}},
		{"a heading joins the one below it", "# A\n\n## B\n\n## C\ntext", []string{"0/A>B//# A\n\n## B", "0/A>C//## C\ntext"}},
		{"an underlined line is a heading", "a\n\nTop\n===\nb\n\nNext\n---\nc", []string{"0///a", "0/Top//Top\n===\nb", "0/Top>Next//Next\n---\nc"}},
		{"front matter is not", "---\nk: v\n---\nb", []string{"0///---\nk: v\n---\nb"}},
		{"nor a tag, nor indented code", "#tag\n    # code", []string{"0///#tag\n    # code"}},
		{
			"code stays whole", "Run:\n````sh\n# not a heading\n\n```\nstill the same code\n````\nAfter.",
			[]string{"0///Run:\n````sh\n# not a heading\n\n```\nstill the same code\n````", "0///After."},
		},
		{"a long paragraph is cut after a sentence", "The first sentence is here. The second one runs on.", []string{"0///The first sentence is here.", "0///The second one runs on."}},
		{"an item keeps its number", "1. The first item is here.\n2. The second one runs on.", []string{"0///1. The first item is here.", "0///2. The second one runs on."}},
		{"in Chinese too", "第一句话在这里。第二句话比较长一些。", []string{"0///第一句话在这里。", "0///第二句话比较长一些。"}},
	} {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			got := cut(t, small, strings.NewReader("\ufeff"+strings.ReplaceAll(c.text, "\n", end)))
			same(t, fmt.Sprintf("%s, with %q", c.rule, end), fmt.Sprintf("%q", strings.ReplaceAll(strings.Join(got, "¶"), end, "\n")),
				fmt.Sprintf("%q", strings.Join(c.want, "¶")))
		}
	}

	for _, table := range [][2]string{{"|a|b|\n|-|-|\n", "|1111111|2222222|\n"}, {"a | b\n--|--\n", "1111111 | 2222222\n"}} {
		head, row := table[0], table[1]
		rows := row + strings.TrimSpace(row)
		same(t, "a long table is cut between rows", cut(t, small, strings.NewReader(head+strings.Repeat(row, 4)+"\nAfter.")),
			[]string{"0///" + head + rows, "0//" + head + "/" + rows, "0///After."})
	}
	same(t, "pages", cut(t, small, strings.NewReader("one\n```two\n# three"), 0, 7, 7, 11, 18), []string{"1///one\n```", "3///two", "4///# three"})
}

// checkSentences quotes each sentence of a passage alone, for a question that is the passage itself.
func checkSentences(t *testing.T, text string) {
	query, m := terms.NewQuery(text), &match{Passage: api.Passage{Text: text}}
	for _, s := range rankSentences([]*match{m}, query, query.Weights, minCharacters) {
		if p := m.excerpt(s.start, s.end); !utf8.ValidString(p.Text) || text[p.StartByte:p.EndByte] != p.Text {
			t.Fatalf("a sentence of %q is %q", text, p.Text)
		}
	}
}

// FuzzPassages checks that passages lose nothing, are where they say, and stay
// small, however the text arrives.
func FuzzPassages(f *testing.F) {
	for _, text := range []string{
		manual, prose(1, 5000), strings.Repeat("界", 9000), "```\n" + strings.Repeat("x\r\n", 400), strings.Repeat("# h\n", 300),
		strings.Repeat(" ", 3*maxLine) + "x", "# h" + strings.Repeat("\n", 2000) + "x", "|a|\n|-|\n|" + strings.Repeat("é", 9000),
		strings.Repeat("x", maxLine-1) + "\r\ny", "x\n" + strings.Repeat(" ", 2000) + "# h\n",
	} {
		f.Add(text, uint16(0))
		f.Add(text, uint16(300))
	}
	f.Fuzz(func(t *testing.T, text string, secondPage uint16) {
		if !utf8.ValidString(text) {
			t.Skip()
		}
		var pages []int64
		if at := int(secondPage); at > 0 && at < len(text) && utf8.RuneStart(text[at]) {
			pages = []int64{0, int64(at)}
		}
		sz, end := sizes{enough: 60, prose: 250, whole: 250}, len(text)-len(strings.TrimPrefix(text, "\ufeff"))
		s := &splitter{sizes: sz, each: func(p *passage) error {
			start := int(p.start)
			if strings.TrimSpace(text[end:start]) != "" || !strings.HasPrefix(text[start:], string(p.text)) || !utf8.Valid(p.text) {
				t.Fatalf("after byte %d comes %q, at %d", end, p.text, start)
			}
			if len(p.text) > sz.enough+2*maxHeading+sz.whole {
				t.Fatalf("a passage of %d bytes: %q", len(p.text), p.text)
			}
			end = start + len(p.text)
			checkSentences(t, string(p.text))
			return nil
		}}
		if err := s.split(strings.NewReader(text), pages); err != nil || strings.TrimSpace(text[end:]) != "" {
			t.Fatalf("stopped at byte %d: %v", end, err)
		}
		same(t, "byte by byte", cut(t, sz, iotest.OneByteReader(strings.NewReader(text)), pages...), cut(t, sz, strings.NewReader(text), pages...))
	})
}
