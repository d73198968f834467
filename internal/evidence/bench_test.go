package evidence

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"runtime/metrics"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

// prose returns about size bytes of Markdown, whose words are as unevenly frequent as a language's.
func prose(seed uint64, size int) string {
	random := rand.New(rand.NewPCG(seed, 0))
	words := strings.Fields("the of and a to in is that daemon harbour listening ports")
	for len(words) < 5000 {
		word := make([]byte, 3+random.IntN(7))
		for i := range word {
			word[i] = 'a' + byte(random.IntN(26))
		}
		words = append(words, string(word))
	}
	return compose(random, size, words, " ", ". ")
}

func chinese(seed uint64, size int) string {
	random := rand.New(rand.NewPCG(seed, 0))
	words := strings.Fields("的 是 在 ， 了 服务 监听 端口")
	for len(words) < 5000 {
		words = append(words, string([]rune{0x4e00 + random.Int32N(3000), 0x4e00 + random.Int32N(3000)}))
	}
	return compose(random, size, words, "", "。")
}

func compose(random *rand.Rand, size int, words []string, space, stop string) string {
	pick := rand.NewZipf(random, 1.1, 2, uint64(len(words)-1))
	var text strings.Builder
	text.Grow(size + 100)
	for text.Len() < size {
		text.WriteString(words[pick.Uint64()])
		switch n := random.IntN(500); {
		case n == 0:
			text.WriteString("\n\n## " + words[random.IntN(len(words))] + "\n\n")
		case n < 8:
			text.WriteString("\n\n")
		case n < 40:
			text.WriteString(stop)
		default:
			text.WriteString(space)
		}
	}
	return text.String()
}

func benchEachDatabase(b *testing.B, bench func(b *testing.B, url func(testing.TB) string)) {
	b.Run("sqlite", func(b *testing.B) { bench(b, func(testing.TB) string { return "" }) })
	b.Run("postgres", func(b *testing.B) { bench(b, testkit.Postgres) })
}

// watchHeap reports, when the function that it returns is called, how far the Go
// heap has risen at most. Garbage that is not yet collected counts.
func watchHeap(b *testing.B) (report func()) {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	heap := func() float64 {
		metrics.Read(sample)
		return float64(sample[0].Value.Uint64())
	}
	runtime.GC()
	before := heap()
	peak, done := before, make(chan struct{})
	var watcher sync.WaitGroup
	watcher.Go(func() {
		for tick := time.Tick(time.Millisecond); ; {
			select {
			case <-tick:
				peak = max(peak, heap())
			case <-done:
				return
			}
		}
	})
	return func() {
		close(done)
		watcher.Wait()
		b.ReportMetric((peak-before)/(1<<20), "peak-MiB")
	}
}

// BenchmarkAccept indexes and commits one new source.
func BenchmarkAccept(b *testing.B) {
	benchEachDatabase(b, func(b *testing.B, url func(testing.TB) string) {
		for _, kib := range []int{256, 2560, 25600} {
			b.Run(fmt.Sprint(kib, "KiB"), func(b *testing.B) {
				s, text := open(b, url(b)), prose(1, kib<<10)
				b.SetBytes(int64(len(text)))
				b.ReportAllocs()
				for n := 0; b.Loop(); n++ {
					s.ingest(page(fmt.Sprint(guide, n), text, 0))
				}
			})
		}
	})
}

// BenchmarkResearch asks a question that most passages match.
func BenchmarkResearch(b *testing.B) {
	benchEachDatabase(b, func(b *testing.B, url func(testing.TB) string) {
		for _, c := range []struct {
			language      string
			write         func(uint64, int) string
			requests, kib int
		}{
			{"spaced", prose, 1, 256},
			{"spaced", prose, 1, 2560},
			{"spaced", prose, 1, 25600},
			{"spaced", prose, 10, 256},
			{"spaced", prose, 10, 25600},
			{"chinese", chinese, 1, 256},
			{"chinese", chinese, 1, 2560},
		} {
			b.Run(fmt.Sprintf("%s/%dx%dKiB", c.language, c.requests, c.kib), func(b *testing.B) {
				s := open(b, url(b))
				var ids []string
				for n := range c.requests {
					ids = append(ids, s.ingest(page(fmt.Sprint(guide, n), c.write(uint64(n), c.kib<<10), 0)))
				}
				s.must(KeepIndex(b.Context(), s.db))
				benchCompile(b, s, ask("Which port does the harbour daemon listen on? 服务监听哪个端口？", ids...))
			})
		}
	})
}

// BenchmarkCollection asks the same of collections of pages, which are stored as a running daemon stores them.
func BenchmarkCollection(b *testing.B) {
	benchEachDatabase(b, func(b *testing.B, url func(testing.TB) string) {
		for _, pages := range []int{10, 200, 2000} {
			b.Run(fmt.Sprint(pages, "x10KiB"), func(b *testing.B) {
				const size = 10 << 10
				s, text, began := open(b, url(b)).under("docs"), prose(1, pages*size), time.Now()
				for n := range pages {
					s.ingest(page(fmt.Sprint(guide, n), text[n*size:][:size], 0))
				}
				storing := time.Since(began)
				benchCompile(b, s, askOf("docs", "Which port does the harbour daemon listen on?"))
				b.ReportMetric(storing.Seconds()*1000/float64(pages), "ms-to-store/page")
				b.ReportMetric(float64(testkit.Must(strconv.Atoi(s.column(`SELECT sum(octet_length(data)) FROM index_blocks`))))/float64(pages*size), "index/text")
			})
		}
	})
}

// BenchmarkPitch varies the tracks in a brief, and the others in the workspace.
func BenchmarkPitch(b *testing.B) {
	benchEachDatabase(b, func(b *testing.B, url func(testing.TB) string) {
		for _, c := range []struct{ asked, stored int }{{1, 100}, {10, 100}, {10, 1000}} {
			b.Run(fmt.Sprintf("%dof%d", c.asked, c.stored), func(b *testing.B) {
				s := open(b, url(b))
				var ids []string
				for n := range c.stored {
					ids = append(ids, s.accept(track(n, fmt.Sprint(n))...))
				}
				benchCompile(b, s, within(maxCharacters, pitch(ids[:c.asked]...)))
			})
		}
	})
}

func benchCompile(b *testing.B, s *space, req api.BriefRequest) {
	b.ReportAllocs()
	defer watchHeap(b)()
	for b.Loop() {
		if brief := testkit.Must(Compile(b.Context(), s.db, s.id, req)); len(brief.Documents) == 0 {
			b.Fatal(brief.Text)
		}
	}
}
