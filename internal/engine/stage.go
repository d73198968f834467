package engine

import (
	"context"
	"maps"
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/taskdb"
)

// stage stores what must be there before the tasks are: their environments, and large attachments.
func (e *Engine) stage(ctx context.Context, d *Draft) error {
	for rest := slices.DeleteFunc(slices.Clone(d.members), func(m *member) bool { return m.env == nil }); len(rest) > 0; {
		env := rest[0].env
		var ids []string
		for len(rest) > 0 && maps.Equal(rest[0].env, env) {
			ids = append(ids, rest[0].row.ID)
			rest = rest[1:]
		}
		if err := e.envs.Save(d.caller.Workspace, env, ids...); err != nil {
			return refuse.With(api.CodeUnavailable, "the task was not accepted, because its environment could not be stored: %v", err)
		}
	}
	for _, m := range d.members {
		if err := e.stageAttachment(ctx, m); err != nil {
			return m.blame(err)
		}
	}
	return nil
}

// Discard removes the environments and the attachments of a draft that was not stored. Call it after the transaction.
func (e *Engine) Discard(d *Draft) {
	for _, m := range d.members {
		if m.env != nil {
			e.envs.Remove(m.row.WorkspaceID, m.row.ID)
		}
		e.abandonAttachment(m)
	}
}

// discardUnlessStored keeps the draft's files if a shared database failed, since the commit may still have happened.
func (e *Engine) discardUnlessStored(d *Draft, err error) {
	if !e.db.Shared() || !store.Unavailable(err) {
		e.Discard(d)
	}
}

// stageAttachment stores a member's large attachment ahead of its task, unless the task would be refused.
func (e *Engine) stageAttachment(ctx context.Context, m *member) error {
	if m.upload == nil || !m.upload.Large() {
		return nil
	}
	if err := e.allowDraft(ctx, e.db.Reader(), m); err != nil {
		return err
	}
	return m.upload.Stage(ctx, e.db)
}

func (e *Engine) abandonAttachment(m *member) {
	if m.upload != nil && m.upload.Large() {
		_ = m.upload.Abandon(e.living, e.db) // If this fails, the upload expires.
		taskdb.Signal(e.attachmentUnused)
	}
}
