package extract

import (
	"bufio"
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind/ingest/fetch"
	"github.com/longrein/longrein/internal/proc"
)

// A reader takes a [job] and the source's bytes on stdin, and writes an [answer]
// to stdout. It exits when stdin is closed, and so never outlives its daemon.
const (
	readerArg    = "__extract"
	exitPanic    = 2 // the Go runtime's own
	exitMemory   = 3
	exitOrphaned = 4 // its daemon has gone
)

type work int

const (
	workArticle work = iota
	workWords
	workPDF
	workPacked
	workFeed
	workJSON
)

type job struct {
	Work          work
	Size          int
	Memory        int64 // the most that the reader may hold
	URL, CacheDir string
	Claimed       string // the media type
}

type answer struct {
	Document Document
	Failure  *api.Failure
	GaveUp   bool
}

// The ways in which a source is too much for a reader.
var (
	errMemory     = errors.New("the reader needs too much memory")
	errTime       = errors.New("the reader needs too much time")
	errUnreadable = errors.New("the reader cannot make sense of the source")
)

func gaveUp(err error) bool {
	return errors.Is(err, errMemory) || errors.Is(err, errTime) || errors.Is(err, errUnreadable)
}

// serves is set once it is known that this program, run again, becomes a reader.
// Any other program would just start over.
var serves atomic.Bool

// inReader returns only when the reader has exited.
func inReader(parent context.Context, j job, data []byte, limit time.Duration) (Document, error) {
	if !serves.Load() {
		return Document{}, fail(api.FailInternal, "This program cannot read documents, because it did not call extract.Serve.")
	}
	ctx, cancel := context.WithTimeout(parent, limit)
	defer cancel()
	var out bytes.Buffer
	cmd := exec.CommandContext(ctx, proc.Image(), readerArg)
	cmd.Args[0], cmd.Stdout = "longrein", &out
	// It gets none of the daemon's keys. Its second thread keeps watch while the
	// first is in the PDF engine, which the runtime cannot preempt.
	cmd.Env = []string{"GOMAXPROCS=2", "GORACE=atexit_sleep_ms=0"}
	stdin, err := cmd.StdinPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err == nil {
		var feeding sync.WaitGroup
		feeding.Go(func() { // A write fails only if the reader has gone, which Wait reports.
			j.Size = len(data)
			_ = gob.NewEncoder(stdin).Encode(j)
			_, _ = stdin.Write(data)
		})
		err = cmd.Wait()
		feeding.Wait()
	}
	var a answer
	if err == nil {
		err = gob.NewDecoder(&out).Decode(&a)
	}
	switch code := cmd.ProcessState.ExitCode(); {
	case parent.Err() != nil:
		return Document{}, context.Cause(parent)
	case err != nil && ctx.Err() != nil:
		return Document{}, errTime
	case code == exitMemory:
		return Document{}, errMemory
	case code == exitPanic || a.GaveUp:
		return Document{}, errUnreadable
	case err != nil:
		return Document{}, fail(api.FailInternal, "The process that reads the source failed (%v). Check that this machine has memory to spare, and try again.", err)
	case a.Failure != nil:
		return Document{}, a.Failure
	}
	return a.Document, nil
}

// Serve takes over the process if it was started as a reader, and then never
// returns. Otherwise it does nothing.
func Serve() {
	if len(os.Args) != 2 || os.Args[1] != readerArg {
		serves.Store(true)
		return
	}
	proc.NameSelf()
	// A signal to the daemon's whole group is for the daemon to act on.
	signal.Ignore(os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	// If Linux runs out first, it must end a reader rather than the daemon. No other system has the file.
	_ = os.WriteFile("/proc/self/oom_score_adj", []byte("1000"), 0)

	stdin := bufio.NewReader(os.Stdin)
	var j job
	if gob.NewDecoder(stdin).Decode(&j) != nil {
		os.Exit(exitOrphaned)
	}
	memory := limitMemory(j.Memory)
	data := make([]byte, j.Size)
	if _, err := io.ReadFull(stdin, data); err != nil {
		os.Exit(exitOrphaned)
	}
	go func() {
		_, _ = stdin.ReadByte() // However it ends, the reader must.
		os.Exit(exitOrphaned)
	}()

	doc, err := j.do(data, memory)
	if errors.Is(err, errMemory) || len(doc.Text) > fetch.MaxBytes && j.Work != workWords {
		os.Exit(exitMemory)
	}
	a := answer{Document: doc}
	a.GaveUp = err != nil && !errors.As(err, &a.Failure)
	if gob.NewEncoder(os.Stdout).Encode(a) != nil {
		os.Exit(exitOrphaned)
	}
	os.Exit(0)
}

func (j job) do(data []byte, memory *memoryLimit) (Document, error) {
	switch j.Work {
	case workArticle:
		doc, err := article(data, j.URL)
		if len(doc.Text) > fetch.MaxBytes { // Each level of a list indents every line in it.
			return Document{}, errUnreadable
		}
		return doc, err
	case workWords:
		return words(data), nil
	case workPacked:
		return unpack(data, j.Claimed)
	case workFeed:
		return feed(string(data), j.URL)
	case workJSON:
		return jsonText(string(data))
	default:
		return pdfText(data, j.CacheDir, memory)
	}
}
