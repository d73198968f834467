package transcripts

import (
	"cmp"
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

const (
	defaultPage = 200
	// PageBytes is about the most that a page's entries take.
	PageBytes = 1 << 20
)

var errPageEnds = errors.New("the page ends here")

// Read returns a page of a task's transcript. With req.WaitS, and nothing new, it waits for something or for the task to settle.
func (t *Transcripts) Read(ctx context.Context, c access.Caller, name string, req api.TranscriptRequest) (api.Transcript, error) {
	r, err := taskdb.Find(ctx, t.tasks.Reader(), taskdb.SelectSmall, c.Workspace, name, "")
	if err != nil {
		return api.Transcript{}, err
	}
	if !t.kinds.Of(&r.Record).RecordsTranscripts {
		return api.Transcript{}, refuse.Invalid("id", "%s is a %s task, which has no transcript; read its output instead", r.ShortID, r.Kind)
	}
	var page api.Transcript
	topics := []taskdb.Topic{topic(r.ID), taskdb.TopicSettled(r.ID)}
	_, err = t.tasks.Until(ctx, c, task.Seconds(req.WaitS), topics, func(ctx context.Context) (_ bool, err error) {
		page, err = t.page(ctx, c, r.ID, req)
		runningChanged := req.RunningTag != "" && req.RunningTag != page.RunningTag
		return len(page.Entries) > 0 || page.Done || runningChanged, err
	})
	return page, err
}

func (t *Transcripts) page(ctx context.Context, c access.Caller, taskID string, req api.TranscriptRequest) (api.Transcript, error) {
	q := t.tasks.Reader()
	// The task is read first: if it has settled, all its entries are stored.
	r, err := taskdb.Find(ctx, q, taskdb.SelectSmall, c.Workspace, taskID, "")
	if err != nil {
		return api.Transcript{}, err
	}
	s, err := loadStanding(ctx, q, taskID)
	if err != nil {
		return api.Transcript{}, err
	}
	page := api.Transcript{Entries: []api.Entry{}, NextAfter: req.After, Total: s.entries}
	page.Running, page.RunningTag = shownAsRunning(s.running)
	for _, entry := range s.running {
		if entry.Type == api.EntryMessage {
			page.Writing = entry.Text
		}
	}
	size := 0
	err = store.Each(ctx, q, func(rows *sql.Rows) error {
		var encoded []byte
		var entry api.Entry
		if err := rows.Scan(&encoded); err != nil {
			return err
		}
		if err := json.Unmarshal(encoded, &entry); err != nil {
			return err
		}
		switch {
		case len(page.Entries) == 0:
			page.Skipped = entry.N - req.After - 1
		case entry.N != page.NextAfter+1 || size >= PageBytes: // A page never spans the dropped middle.
			return errPageEnds
		}
		size += len(encoded)
		page.Entries = append(page.Entries, entry)
		page.NextAfter = entry.N
		return nil
	}, `SELECT entry FROM transcript_entries WHERE task_id = $1 AND n > $2 AND n <= $3 ORDER BY n LIMIT $4`,
		taskID, req.After, s.entries, cmp.Or(req.Limit, defaultPage))
	if errors.Is(err, errPageEnds) {
		err = nil
	}
	page.Done = r.Settled() && page.NextAfter >= s.entries
	return page, err
}

// shownAsRunning leaves out the message that is being written, which the output has as it grows.
func shownAsRunning(running []api.Entry) (shown []api.Entry, tag string) {
	shown = []api.Entry{}
	sum := sha256.New()
	for _, entry := range running {
		if entry.Type != api.EntryMessage {
			shown = append(shown, entry)
			fmt.Fprintln(sum, entry.At.UnixMicro(), entry.Text)
		}
	}
	return shown, fmt.Sprintf("%.8x", sum.Sum(nil))
}
