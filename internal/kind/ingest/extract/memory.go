package extract

import (
	"context"
	"errors"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"sync/atomic"
	"time"

	"github.com/longrein/longrein/internal/budget"
)

// A source's size says little about the memory that reading it takes. So a source first gets a
// small reader, of which many run at once, and starts again in a large one if it outgrows that.
const (
	smallReader   = 48 << 20
	largestReader = 768 << 20
	// A source of over smallReaderSource never fits a small reader.
	smallReaderSource = 8 << 20

	// All readers share leastShared on a machine of up to smallMachine, which leaves the daemon
	// its own 640 MiB. They get half of any more that the machine has, up to mostShared.
	smallMachine = 1 << 30
	leastShared  = 384 << 20
	mostShared   = 4 << 30

	// memoryCheck is how often a reader compares what it holds with its limit.
	memoryCheck = 5 * time.Millisecond
)

// readerClass is the readers of one size.
type readerClass struct {
	memory int64 // the limit of each
	slots  *budget.Slots
}

type readerClasses struct{ small, large readerClass }

// readers is one for the whole process, as the machine's memory is.
var readers = sync.OnceValue(func() readerClasses { return classesFor(budget.MachineMemory()) })

func classesFor(machine int64) readerClasses {
	shared := min(leastShared+max(0, machine-smallMachine)/2, mostShared)
	forLarge := shared * 5 / 8
	largeReader := min(forLarge, largestReader)
	largeCount := forLarge / largeReader
	smallCount := (shared - largeCount*largeReader) / smallReader
	return readerClasses{
		small: readerClass{memory: smallReader, slots: budget.NewSlots(int(smallCount))},
		large: readerClass{memory: largeReader, slots: budget.NewSlots(int(largeCount))},
	}
}

// run does a job in the smallest reader that it fits. The time limit is for each reader, and leaves out the wait for one.
func (c readerClasses) run(ctx context.Context, j job, s Source, limit time.Duration) (Document, error) {
	if len(s.Data) <= smallReaderSource {
		doc, err := c.small.run(ctx, j, s, limit)
		if !errors.Is(err, errMemory) {
			return doc, err
		}
	}
	return c.large.run(ctx, j, s, limit)
}

func (c readerClass) run(ctx context.Context, j job, s Source, limit time.Duration) (Document, error) {
	release, err := c.slots.Take(ctx, s.Owner, func() { s.report("waiting for other sources to be read") })
	if err != nil {
		return Document{}, err
	}
	defer release()
	s.report("reading the source")
	j.Memory = c.memory
	return inReader(ctx, j, s.Data, limit)
}

// memoryLimit is a reader's own side of its limit.
type memoryLimit struct {
	bytes int64
	// untouched is allocated, but has never been written, so the system has given no memory for it.
	untouched atomic.Int64
	// compiling raises the limit to largestReader while the PDF engine is compiled.
	compiling atomic.Bool
}

// limitMemory makes this process exit with exitMemory when it holds more than so many bytes.
func limitMemory(bytes int64) *memoryLimit {
	l := &memoryLimit{bytes: bytes}
	l.setUntouched(0)
	go l.watch()
	return l
}

func (l *memoryLimit) setUntouched(bytes int64) {
	l.untouched.Store(bytes)
	debug.SetMemoryLimit(l.bytes*3/4 + bytes) // The collector works hardest before the limit is reached.
}

func (l *memoryLimit) watch() {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	for range time.Tick(memoryCheck) {
		most := l.bytes
		if l.compiling.Load() {
			most = largestReader
		}
		metrics.Read(samples)
		allocated := int64(samples[0].Value.Uint64() - samples[1].Value.Uint64())
		if allocated-l.untouched.Load() > most {
			os.Exit(exitMemory)
		}
	}
}
