package excerpt

import (
	"context"
	"encoding/base64"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/longrein/longrein/api"
)

// stored is a task's output, of which the bytes from gapStart to gapEnd are not kept.
type stored struct {
	data             string
	gapStart, gapEnd int
	served           int
}

func (s *stored) Output(_ context.Context, _ string, req api.OutputRequest) (api.Output, error) {
	start, last := min(int(req.Offset), len(s.data)), len(s.data)
	out := api.Output{TotalBytes: int64(len(s.data))}
	if start < s.gapStart {
		last = s.gapStart
	} else if start < s.gapEnd {
		out.SkippedBytes, start = int64(s.gapEnd-start), s.gapEnd
	}
	end := start
	for end < last {
		_, size := utf8.DecodeRuneInString(s.data[end:])
		if end > start && end+size-start > req.Limit {
			break
		}
		end += size
	}
	s.served += end - start
	out.Text, out.NextOffset = string([]rune(s.data[start:end])), int64(end)
	out.Base64 = base64.StdEncoding.EncodeToString([]byte(s.data[start:end]))
	return out, nil
}

func (s *stored) task() api.Task { return api.Task{OutputBytes: int64(len(s.data))} }

const plenty = 1 << 30

func frames(n int) string {
	return strings.Repeat("\r\x1b[32m 45%\x1b[m |####  |", n) + "\r100%\x1b[K\n"
}

func TestATailIsFilledWithWhatIsShown(t *testing.T) {
	bars := strings.Repeat("a 1\nb 1\n\x1b[2A", 20_000) + "a 2\nb 2\n"
	for name, test := range map[string]struct {
		output stored
		want   string
	}{
		"a bar":    {stored{data: "WARNING\n" + frames(20_000) + "end\n"}, "WARNING\n100%\nend\n"},
		"two bars": {stored{data: "WARNING\n" + bars}, "WARNING\na 2\nb 2\n"},
		"a bar whose middle is not kept": {
			stored{data: "WARNING\n" + frames(20_000), gapStart: 8 + 22*100, gapEnd: 300_000},
			"WARNING\n 45% |####  |\n[297792 bytes of output are no longer kept]\n100%\n",
		},
	} {
		tail, err := NewReader(&test.output, plenty).Tail(t.Context(), test.output.task(), 300)
		if got, whole := tail.Last(300); got != test.want || !whole || err != nil {
			t.Errorf("%s: %q, whole: %v, %v", name, got, whole, err)
		}
	}
}

func TestReadingIsBounded(t *testing.T) {
	for name, test := range map[string]struct {
		data      string
		allowance int
	}{
		"by what is shown": {strings.Repeat("a line\n", 100_000), plenty},
		"by the allowance": {frames(100_000), 10_000},
	} {
		output := &stored{data: test.data}
		tail, _ := NewReader(output, test.allowance).Tail(t.Context(), output.task(), 300)
		_, whole := tail.Last(300)
		_, err := NewReader(output, test.allowance).Page(t.Context(), "", 0, 300)
		if whole || output.served > 60_000 || err != nil {
			t.Errorf("%s: %d bytes were read, whole: %v, %v", name, output.served, whole, err)
		}
	}
}

func TestTheSearchStopsBeforeADeadline(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), spare)
	defer cancel()
	output := &stored{data: "WARNING\n" + frames(20_000)}
	tail, err := NewReader(output, plenty).Tail(ctx, output.task(), 300)
	if got, whole := tail.Last(300); got != "100%\n" || whole || err != nil {
		t.Errorf("%q, whole: %v, %v", got, whole, err)
	}
}

// pages reads all of an output, with less room for each page than it was read with.
func pages(t *testing.T, output *stored, room int) (all []string) {
	t.Helper()
	for offset := int64(0); offset < int64(len(output.data)); {
		page, err := NewReader(output, plenty).Page(t.Context(), "", offset, room+100)
		if err != nil {
			t.Fatal(err)
		}
		text, next := page.Within(room)
		if next <= offset || len(text) > room {
			t.Fatalf("the page at %d has %d bytes, and leads to %d", offset, len(text), next)
		}
		all, offset = append(all, text), next
	}
	return all
}

func TestPagesAddUpToWhatIsShown(t *testing.T) {
	long := strings.Repeat("é0123", 3000)
	for name, piece := range map[string][2]string{
		"colours":        {"\x1b[1mline é\x1b(B\x1b[m\r\n", "line é\n"},
		"bars":           {frames(30), "100%\n"},
		"bad bytes":      {"\xff\xfe \ufffd\n", "\ufffd\ufffd \ufffd\n"},
		"bad long lines": {strings.Repeat("\xff12345678", 900), strings.Repeat("\ufffd12345678", 900)},
		"long lines":     {long + "\n", long + "\n"},
	} {
		var written, want strings.Builder
		for i := 0; want.Len() < 10_000; i++ {
			fmt.Fprint(&written, i, "\n", piece[0])
			fmt.Fprint(&want, i, "\n", piece[1])
		}
		if got := strings.Join(pages(t, &stored{data: written.String()}, 1500), ""); got != want.String() {
			t.Errorf("%s: the pages have %d bytes, want %d: %.200q", name, len(got), want.Len(), got)
		}
	}
}

func TestPagesLoseNoLineToARedrawAboveThem(t *testing.T) {
	written := "a\nb\nc\n"
	for i := range 500 {
		written += fmt.Sprintf("line %d.\n\x1b[3A\x1b[20G*\r\x1b[3B", i)
	}
	all := strings.Join(pages(t, &stored{data: written}, 400), "")
	for i := range 500 {
		if n := strings.Count(all, fmt.Sprintf("line %d.", i)); n != 1 {
			t.Fatalf("line %d is there %d times", i, n)
		}
	}
}

func TestAPageEndsWhereOutputIsNotKept(t *testing.T) {
	output := &stored{data: "head\nlost\ntail\n", gapStart: 5, gapEnd: 10}
	after, _ := NewReader(output, plenty).Page(t.Context(), "", 5, 100)
	if got := fmt.Sprintf("%q %d", pages(t, output, 100), after.Skipped); got != `["head\n" "tail\n"] 5` {
		t.Errorf("got %s", got)
	}
}
