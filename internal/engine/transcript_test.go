package engine

import (
	"strconv"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/feature/transcripts"
	"github.com/longrein/longrein/internal/taskdb/output"
	"github.com/longrein/longrein/internal/testkit"
)

func TestLongTranscriptKeepsItsTwoEnds(t *testing.T) {
	testkit.Slow(t, "stores 20 MiB")
	testkit.EachDatabase(t, func(t *testing.T, url string) {
		var feature *transcripts.Transcripts
		n := newCluster(t, url).start("a", func(o *Options) {
			o.Kinds["pinned"].RecordsTranscripts = true
			feature = transcripts.New(o.Tasks, o.Kinds)
		})
		id, h := n.running(n.pinned, puppetInput{})
		const entries = 1300
		transcript := feature.Open(h.ctx, h.Attempt)
		for i := 1; i <= entries; i++ {
			transcript.Update([]api.Entry{{Text: strconv.Itoa(i), Output: strings.Repeat("x", 16<<10)}}, []api.Entry{{Text: "last"}})
		}
		h.end <- nil
		n.settled(id)

		var read, skipped, gaps int64
		var last api.Entry
		for page := (api.Transcript{}); !page.Done; {
			page = testkit.Must(feature.Read(t.Context(), n.me, id, api.TranscriptRequest{After: page.NextAfter}))
			read += int64(len(page.Entries))
			skipped += page.Skipped
			gaps += min(page.Skipped, 1)
			for _, last = range page.Entries {
				if last.N <= entries {
					n.equal("an entry", last.Text, last.N)
				}
			}
		}
		n.equal("entries read and skipped", read+skipped, entries+1)
		n.equal("gaps", gaps, 1)
		n.equal("the step that was under way", asJSON([]any{last.Text, last.CutOff}), `["last",true]`)
		const kept = output.KeptHead + output.KeptTail
		if stored := n.count(`SELECT sum(octet_length(entry)) FROM transcript_entries`); stored < kept-40<<10 || stored > kept+40<<10 {
			t.Errorf("%d bytes are kept", stored)
		}
		n.equal("the workspace is charged for it", n.count(`SELECT stored_bytes FROM workspaces`) > kept, true)
		n.equal("pruned", (<-n.startPrune()).Pruned, 1)
		n.equal("what is left", n.count(`SELECT stored_bytes FROM workspaces`)+n.count(`SELECT count(*) FROM transcripts`), 0)
	})
}
