package evidence

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"runtime/metrics"
	"slices"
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

// BenchmarkCollection asks the same of ten pages and of 2,000, which are stored as a running daemon stores them.
// The two take turns, and their medians are compared, so that other work on the machine slows both alike.
func BenchmarkCollection(b *testing.B) {
	benchEachDatabase(b, func(b *testing.B, url func(testing.TB) string) {
		const size, many = 10 << 10, 2000
		text := prose(1, many*size)
		small, large := open(b, url(b)).under("docs"), open(b, url(b)).under("docs")
		var storing, fromSmall, fromLarge timings
		for n := range many {
			found := page(fmt.Sprint(guide, n), text[n*size:][:size], 0)
			if n < 10 {
				small.ingest(found)
			}
			storing.time(func() { large.ingest(found) })
		}
		req := askOf("docs", "Which port does the harbour daemon listen on?")
		for b.Loop() {
			fromSmall.time(func() { testkit.Must(Compile(b.Context(), small.db, small.id, req)) })
			fromLarge.time(func() { testkit.Must(Compile(b.Context(), large.db, large.id, req)) })
		}
		b.ReportMetric(fromSmall.median(), "ms/10-pages")
		b.ReportMetric(fromLarge.median(), "ms/2000-pages")
		b.ReportMetric(fromLarge.median()/fromSmall.median(), "times-as-long")
		b.ReportMetric(storing[:many/10].mean(), "ms-to-store/page-of-200")
		b.ReportMetric(storing.mean(), "ms-to-store/page-of-2000")
		b.ReportMetric(float64(testkit.Must(strconv.Atoi(large.column(`SELECT sum(octet_length(data)) FROM index_blocks`))))/(many*size), "index/text")
	})
}

// timings are in milliseconds.
type timings []float64

func (t *timings) time(work func()) {
	began := time.Now()
	work()
	*t = append(*t, time.Since(began).Seconds()*1000)
}

func (t timings) median() float64 { return slices.Sorted(slices.Values(t))[len(t)/2] }

func (t timings) mean() (mean float64) {
	for _, one := range t {
		mean += one / float64(len(t))
	}
	return mean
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
