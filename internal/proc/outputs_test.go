//go:build linux

package proc

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/internal/testkit"
)

func TestWhatAPipeHoldsIsCopiedPastItsDeadline(t *testing.T) {
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	defer w.Close()
	for _, text := range []string{"the last line\n", ""} { // An empty pipe that is still open must not hold it up.
		testkit.Must(w.WriteString(text))
		_ = r.SetReadDeadline(time.Now().Add(-time.Second))
		var copied strings.Builder
		copyWaiting(&copied, r)
		testkit.Equal(t, "what was copied", copied.String(), text)
	}
}
