package extract

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/internal/testkit"
)

// BenchmarkRead reads a source of a usual size, and one ten times as large. B/op
// is what the daemon allocates, and reader-MiB is the most that a reader holds.
func BenchmarkRead(b *testing.B) {
	section := `<h2>Tides</h2><p>` + strings.Repeat(prose, 4) + `<a href="/more">More</a></p><pre><code>tide --now</code></pre>
<table><tr><th>Port<th>Height<tr><td>North<td>4 m</table><ul><li>Ebb<li><em>Flood</em></ul>`
	for _, kind := range []struct {
		name   string
		source func(scale int) Source
	}{
		{"page", func(scale int) Source { return articlePage(strings.Repeat(section, 300*scale)) }},
		{"pdf", func(scale int) Source {
			return Source{Data: testkit.TextPDF(slices.Repeat([]string{strings.Repeat(prose[:80]+"\n", 45)}, 30*scale)...)}
		}},
		{"text", func(scale int) Source { return Source{Data: []byte(strings.Repeat(prose+"\r\n", 2000*scale))} }},
	} {
		for _, scale := range []int{1, 10} {
			b.Run(fmt.Sprintf("%s/x%d", kind.name, scale), func(b *testing.B) {
				source := kind.source(scale)
				source.CacheDir = cacheDir
				size := len(read(b, source).Text)
				b.ReportAllocs()
				for b.Loop() {
					testkit.Must(Read(b.Context(), source))
				}
				b.ReportMetric(float64(size)/1024, "text-KiB")
				b.ReportMetric(readerPeak(func() { read(b, source) }), "reader-MiB")
			})
		}
	}
}

// readerPeak watches the readers that run starts. The figure that wait4 gives
// would include what this process held when it forked.
func readerPeak(run func()) float64 {
	highWater := regexp.MustCompile(`VmHWM:\s*(\d+) kB`)
	done, peak := make(chan struct{}), make(chan int)
	go func() {
		var most int
		for {
			select {
			case <-done:
				peak <- most
				return
			case <-time.After(time.Millisecond):
			}
			for _, pid := range children() {
				status := testkit.ReadIfThere("/proc/" + pid + "/status")
				if match := highWater.FindStringSubmatch(status); match != nil && strings.HasPrefix(status, "Name:\tlongrein\n") {
					most = max(most, testkit.Must(strconv.Atoi(match[1])))
				}
			}
		}
	}()
	run()
	close(done)
	return float64(<-peak) / 1024
}
