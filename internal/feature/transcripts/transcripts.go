// Package transcripts keeps what each task's agent did, step by step. As with output, the start and the end are kept.
package transcripts

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/taskdb/output"
)

const kept = output.KeptHead + output.KeptTail

// Transcripts is the feature.
type Transcripts struct {
	tasks *taskdb.DB
	kinds kind.Set
}

// New adds the feature.
func New(tasks *taskdb.DB, kinds kind.Set) *Transcripts {
	t := &Transcripts{tasks: tasks, kinds: kinds}
	tasks.Add(taskdb.Hooks{
		BeforeSave: t.cutOff,
		Tables:     []taskdb.Table{{Name: "transcript_entries", Order: "n", Size: "octet_length(entry)"}},
	})
	return t
}

// topic says that a task's transcript has changed.
func topic(taskID string) taskdb.Topic { return taskdb.Topic("t:" + taskID) }

// standing is a row of the transcripts table. The zero value is an empty transcript.
type standing struct {
	entries, bytes int64
	running        []api.Entry
	writer         string
	lastWrite      int64
}

func loadStanding(ctx context.Context, q store.Querier, taskID string) (standing, error) {
	var s standing
	err := q.QueryRowContext(ctx, `SELECT entries, bytes, running, writer, last_write FROM transcripts WHERE task_id = $1`, taskID).
		Scan(&s.entries, &s.bytes, store.JSON(&s.running), &s.writer, &s.lastWrite)
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return s, err
}

// save numbers and stores more entries, drops those that are no longer kept, and stores the standing.
func (s *standing) save(ctx context.Context, tx *taskdb.Tx, r *taskdb.Row, entries []api.Entry) error {
	before := s.bytes
	for _, entry := range entries {
		s.entries++
		entry.N = s.entries
		encoded, err := json.Marshal(entry)
		if err != nil {
			return err
		}
		s.bytes += int64(len(encoded))
		err = store.Send(ctx, tx, `INSERT INTO transcript_entries (task_id, workspace_id, n, end_offset, entry) VALUES ($1, $2, $3, $4, $5)`,
			r.ID, r.WorkspaceID, s.entries, s.bytes, string(encoded))
		if err != nil {
			return err
		}
	}
	tx.Charge(r, min(s.bytes, kept)-min(before, kept))
	tx.Publish(topic(r.ID))
	if s.bytes > kept {
		err := store.Send(ctx, tx, `DELETE FROM transcript_entries WHERE task_id = $1 AND end_offset > $2 AND end_offset <= $3`,
			r.ID, output.KeptHead, s.bytes-output.KeptTail)
		if err != nil {
			return err
		}
	}
	return store.Send(ctx, tx, `INSERT INTO transcripts (task_id, workspace_id, entries, bytes, running, writer, last_write) VALUES ($1, $2, $3, $4, $5, $6, $7)
		ON CONFLICT (task_id) DO UPDATE SET entries = $3, bytes = $4, running = $5, writer = $6, last_write = $7`,
		r.ID, r.WorkspaceID, s.entries, s.bytes, store.JSON(&s.running), s.writer, s.lastWrite)
}

// cutOff gives an entry to each step that is under way when its attempt ends. It is a hook, so that this holds after a crash too.
func (t *Transcripts) cutOff(ctx context.Context, tx *taskdb.Tx, rows []*taskdb.Row) error {
	for _, r := range rows {
		if !r.LosesWorker() || !t.kinds.Of(&r.Record).RecordsTranscripts {
			continue
		}
		s, err := loadStanding(ctx, tx, r.ID)
		if err != nil {
			return err
		}
		unfinished := s.running
		if len(unfinished) == 0 {
			continue
		}
		for i := range unfinished {
			unfinished[i].CutOff = true
		}
		s.running = nil
		if err := s.save(ctx, tx, r, unfinished); err != nil {
			return err
		}
	}
	return nil
}
