package extract

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/testkit"
)

// slowPage is within every limit on size, and takes the search for an article seconds.
var slowPage = []byte("<html>" + strings.Repeat(strings.Repeat("<div>a, ", 500)+strings.Repeat("</div>", 500), 300))

// children lists this process's children, zombies included.
func children() (pids []string) {
	for _, list := range testkit.Must(filepath.Glob("/proc/self/task/*/children")) {
		pids = append(pids, strings.Fields(testkit.ReadIfThere(list))...)
	}
	return pids
}

func TestACancelLeavesNoReader(t *testing.T) {
	t.Setenv("LONGREIN_OPENAI_API_KEY", "dummy-key")
	stopped := errors.New("stopped")
	for name, data := range map[string][]byte{"a page": slowPage, "a PDF, while the engine compiles": testkit.TextPDF("One")} {
		ctx, cancel := context.WithCancelCause(t.Context())
		returned := make(chan error)
		go func() { _, err := Read(ctx, Source{Data: data}); returned <- err }()
		var pid string
		testkit.Until(t, "a reader runs", func() bool {
			pid = strings.Join(children(), "")
			return strings.Contains(testkit.ReadIfThere("/proc/"+pid+"/cmdline"), readerArg)
		})
		if strings.Contains(testkit.ReadFile("/proc/"+pid+"/environ"), "dummy-key") {
			t.Errorf("%s: the reader has the daemon's keys", name)
		}
		cancel(stopped)
		if err := testkit.Receive(t, "the return", returned); !errors.Is(err, stopped) || len(children()) > 0 {
			t.Errorf("%s: got %v, with children %v", name, err, children())
		}
	}
}

func TestAReaderEndsWithItsDaemon(t *testing.T) {
	cmd := exec.CommandContext(t.Context(), proc.Image(), readerArg)
	cmd.Env = []string{"GORACE=atexit_sleep_ms=0"}
	stdin := testkit.Must(cmd.StdinPipe())
	if err := errors.Join(cmd.Start(), gob.NewEncoder(stdin).Encode(job{Work: workArticle, Memory: largestReader, Size: len(slowPage)})); err != nil {
		t.Fatal(err)
	}
	testkit.Must(stdin.Write(slowPage))
	_ = stdin.Close()
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != exitOrphaned {
		t.Errorf("the reader ended with %v", err)
	}
}

func TestAReaderIsBounded(t *testing.T) {
	testkit.Slow(t, "fills a reader's memory")
	if _, err := inReader(t.Context(), job{Work: workArticle, Memory: largestReader}, slowPage, 100*time.Millisecond); !errors.Is(err, errTime) || len(children()) > 0 {
		t.Errorf("a slow page: got %v, with children %v", err, children())
	}
	// Each short paragraph opens every one of the unclosed elements again.
	var page strings.Builder
	page.WriteString("<html><p>")
	for i := range 400 {
		fmt.Fprintf(&page, "<b id=%d>", i)
	}
	page.WriteString(strings.Repeat("<p>x", 100_000))
	if _, err := inReader(t.Context(), job{Work: workArticle, Memory: smallReader}, []byte(page.String()), testkit.Patience); !errors.Is(err, errMemory) {
		t.Errorf("a page that swells: got %v", err)
	}
}
