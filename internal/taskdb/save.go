package taskdb

import "context"

// eventBytes is what each event counts towards its workspace's share of storage.
const eventBytes = 256

// Save stores rows that this transaction has locked or made, with their events, between the hooks that run before and after it.
func (tx *Tx) Save(ctx context.Context, rows ...*Row) error {
	if len(rows) == 0 {
		return nil
	}
	for _, hooks := range tx.db.hooks {
		if hooks.BeforeSave == nil {
			continue
		}
		if err := hooks.BeforeSave(ctx, tx, rows); err != nil {
			return err
		}
	}
	for _, r := range rows {
		tx.count(r)
		if r.Settled() {
			tx.Publish(TopicSettled(r.ID))
		}
		if r.WaitsForAnswer() && r.ChangesQuestion() || r.Job.Asking > r.Before.Job.Asking {
			tx.Publish(TopicAsked(r.ID))
		}
	}
	if err := tx.write(ctx, rows); err != nil {
		return err
	}
	for _, hooks := range tx.db.hooks {
		if hooks.AfterSave == nil {
			continue
		}
		if err := hooks.AfterSave(ctx, tx, rows); err != nil {
			return err
		}
	}
	for _, r := range rows {
		r.remember()
	}
	return nil
}

// count adds a row's change to its workspace's totals.
func (tx *Tx) count(r *Row) {
	tx.Charge(r, int64(len(r.Events))*eventBytes)
	t := tx.totalsOf(r.WorkspaceID)
	t.events = append(t.events, r.Events...)
	switch {
	case r.BecomesLive():
		t.live++
	case !r.IsNew() && r.Before.Live() && !r.Live():
		t.live--
	}
}
