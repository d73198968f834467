//go:build !race

// The race detector multiplies what a reader holds.

package extract

import (
	"os"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/longrein/longrein/internal/budget"
	"github.com/longrein/longrein/internal/testkit"
)

// onSmallMachine gives the test the readers of a machine with 1 GiB.
func onSmallMachine(t *testing.T) readerClasses {
	before, classes := readers, classesFor(smallMachine)
	readers = func() readerClasses { return classes }
	t.Cleanup(func() { readers = before })
	return classes
}

var privateMemory = regexp.MustCompile(`(?s)^Name:\tlongrein\n.*RssAnon:\s*(\d+) kB`)

// heldByReaders is what the kernel counts for all readers together.
func heldByReaders() (bytes int) {
	for _, pid := range children() {
		status, _ := os.ReadFile("/proc/" + pid + "/status") // One that has just ended holds nothing.
		if match := privateMemory.FindSubmatch(status); match != nil {
			bytes += testkit.Must(strconv.Atoi(string(match[1]))) << 10
		}
	}
	return bytes
}

func TestReadersShareOneLimit(t *testing.T) {
	testkit.Slow(t, "fills the memory that readers may use")
	onSmallMachine(t)
	// Each short paragraph opens every one of the unclosed elements again.
	page := "<html><p>"
	for i := range 400 {
		page += "<b id=" + strconv.Itoa(i) + ">"
	}
	page += strings.Repeat("<p>x", 20_000)
	var reading sync.WaitGroup
	for _, name := range []string{"a", "b", "c"} {
		reading.Go(func() {
			doc, err := Read(t.Context(), Source{Data: []byte(page), Owner: budget.Owner{Workspace: name, Account: name}})
			if got := strings.Count(doc.Text, "x"); err != nil || got != 20_000 {
				t.Errorf("got %d words, %v", got, err)
			}
		})
	}
	done := make(chan struct{})
	go func() {
		reading.Wait()
		close(done)
	}()
	for most := 0; ; most = max(most, heldByReaders()) {
		select {
		case <-time.After(time.Millisecond):
		case <-done:
			if most <= smallReader || most > leastShared {
				t.Errorf("the readers held %d MiB together", most>>20)
			}
			return
		}
	}
}

func TestOrdinarySourcesDoNotWaitForLargeOnes(t *testing.T) {
	testkit.Slow(t, "fills the memory that readers may use")
	pdf := Source{Data: testkit.TextPDF("One", "Two"), CacheDir: cacheDir}
	read(t, pdf) // Compiling the engine takes a large reader, once.
	classes := onSmallMachine(t)
	for _, class := range []readerClass{classes.large, classes.small} {
		release := testkit.Must(class.slots.Take(t.Context(), budget.Owner{}, func() {}))
		defer release()
	}
	for _, source := range []Source{pdf, articlePage(strings.Repeat("<p>"+prose, 1000))} {
		source.Doing = func(activity string) {
			if strings.HasPrefix(activity, "waiting") {
				t.Fatalf("a source of %d bytes is %s", len(source.Data), activity)
			}
		}
		if doc := read(t, source); doc.Text == "" || len(doc.Warnings) > 0 {
			t.Errorf("got %d bytes, with warnings %q", len(doc.Text), doc.Warnings)
		}
	}
}

func TestPDFEngineCompilesOnASmallMachine(t *testing.T) {
	testkit.Slow(t, "compiles the PDF engine")
	onSmallMachine(t)
	if doc, err := Read(t.Context(), Source{Data: testkit.TextPDF("One")}); err != nil || doc.Text != "One" {
		t.Errorf("got %q, %v", doc.Text, err)
	}
}
