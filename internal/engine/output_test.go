package engine

import (
	"bytes"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/taskdb/output"
	"github.com/longrein/longrein/internal/testkit"
)

func (n *node) page(id string, offset int64, limit int) api.Output {
	return testkit.Must(n.Output(n.Context(), n.me, id, api.OutputRequest{Offset: offset, Limit: limit}))
}

func TestPagesNeverSplitACharacter(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		id, h := n.running(n.movable, puppetInput{})
		const text = "a文\x00😀é"
		for _, b := range []byte(text + "\xff\xe6\x96") { // a byte at a time, each stored apart
			_, _ = h.Write([]byte{b})
			if err := h.Sync(t.Context()); err != nil {
				t.Fatal(err)
			}
		}
		h.end <- nil
		n.settled(id)
		for limit := 1; limit <= 6; limit++ {
			var got string
			for page := (api.Output{}); !page.Done; got += page.Text {
				page = n.page(id, page.NextOffset, limit)
				if !utf8.ValidString(page.Text) || page.Text == "" {
					t.Fatalf("with a limit of %d, a page is %q", limit, page.Text)
				}
			}
			n.equal("the text", got, text+"���")
		}
		n.equal("from inside a character", n.page(id, 2, 1), api.Output{Text: "\x00", NextOffset: 5, TotalBytes: 14})
		n.equal("from past the end", n.page(id, 99, 1), api.Output{NextOffset: 14, TotalBytes: 14, Done: true})
	})
}

func TestAnyBytesComeBackExactly(t *testing.T) {
	eachDatabase(t, func(_ *testing.T, n *node) {
		id, h := n.running(n.movable, puppetInput{})
		random := rand.New(rand.NewPCG(1, 2))
		pieces := []string{"\x80", "\xbf\xbf\xbf\xbf", "\xf0\x9f", "\xe6", "\xff", "文", "😀", "a", "\x00"}
		var written []byte
		for len(written) < 3*output.MaxChunk {
			written = append(written, pieces[random.IntN(len(pieces))]...)
		}
		for part := range slices.Chunk(written, 70_001) {
			_, _ = h.Write(part)
		}
		h.end <- nil
		n.settled(id)
		var exact []byte
		var text string
		for page := (api.Output{}); !page.Done; {
			page = n.page(id, page.NextOffset, 1+random.IntN(9000))
			exact = append(exact, testkit.Must(page.Bytes())...)
			text += page.Text
		}
		n.equal("the bytes are the same", bytes.Equal(exact, written), true)
		n.equal("the text is UTF-8", utf8.ValidString(text), true)
		n.equal("whole characters", strings.Count(text, "😀"), bytes.Count(written, []byte("😀")))
	})
}

func TestHeadAndTailAreKeptAndOffsetsNeverShift(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		id, h := n.running(n.movable, puppetInput{})
		whole := strings.Repeat("0123456789文😀", 1<<20) // 17 MiB
		_, _ = io.Copy(h, strings.NewReader(whole))
		h.end <- nil
		n.settled(id)
		var gaps [][2]int64
		for page := (api.Output{}); !page.Done; {
			offset := page.NextOffset
			page = n.page(id, offset, 700_000)
			if start := offset + page.SkippedBytes; whole[start:page.NextOffset] != page.Text {
				t.Fatalf("the page at %d is not what was written there", start)
			} else if page.SkippedBytes > 0 {
				gaps = append(gaps, [2]int64{offset, int64(len(whole)) - start})
			}
		}
		if len(gaps) != 1 || gaps[0][0] < 1<<20 || gaps[0][0] >= 1<<20+utf8.UTFMax || gaps[0][1] < 15<<20 || gaps[0][1] > 15<<20+output.MaxChunk {
			t.Errorf("bytes before and after each gap: %v", gaps)
		}
	})
}

func TestReaderIsWokenByOutput(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		id, h := n.running(n.movable, puppetInput{})
		pages := make(chan api.Output)
		go func() {
			for page := (api.Output{}); !page.Done; pages <- page {
				page = testkit.Must(n.Output(t.Context(), n.me, id, api.OutputRequest{Offset: page.NextOffset, WaitS: 3600}))
			}
		}()
		_, _ = io.WriteString(h, "now")
		n.equal("the first page", testkit.Receive(t, "a page", pages).Text, "now")
		h.end <- nil
		n.equal("the last", testkit.Receive(t, "a page", pages), api.Output{NextOffset: 3, TotalBytes: 3, Done: true})
	})
}
