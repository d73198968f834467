package daemon

import (
	"context"
	"log/slog"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/server/metrics"
	"github.com/longrein/longrein/internal/store"
)

// Backup implements [httpapi.Daemon].
func (d *daemon) Backup(ctx context.Context, path string) (api.Backup, error) {
	backup, err := store.WriteBackup(ctx, d.db, path)
	if err == nil {
		d.log.Info("wrote a backup", "path", path, "tasks", backup.Tasks)
	}
	return backup, err
}

// Restore fills the home's database, which must be unused, from a backup. No daemon
// may run there. If the backup has live tasks or active routines, resume must say what becomes of them.
func Restore(ctx context.Context, opts Options, path string, resume *bool) (api.Backup, error) {
	lock, err := takeHome(ctx, opts.Home)
	if err != nil {
		return api.Backup{}, err
	}
	defer lock.Close()
	backup, err := store.OpenBackup(ctx, path, string(opts.Home))
	if err != nil {
		return api.Backup{}, err
	}
	defer backup.Close()
	if backup.Summary.Live > 0 && resume == nil {
		return api.Backup{}, refuse.Invalid("--live", "the backup has %d live task(s), which may have run or been cancelled since it was made. "+
			`Give "--live fail" to keep them as failed, for a retry, or "--live resume" if nothing has happened since`, backup.Summary.Live)
	}
	if backup.Summary.Routines > 0 && resume == nil {
		return api.Backup{}, refuse.Invalid("--live", "the backup has %d active routine(s), which may have been paused or removed since it was made. "+
			`Give "--live fail" to keep them as paused, or "--live resume" if nothing has happened since`, backup.Summary.Routines)
	}

	d := &daemon{opts: opts, config: config.New(opts.Home, opts.Getenv), log: slog.New(slog.DiscardHandler)}
	if err := d.openDB(ctx); err != nil {
		return api.Backup{}, err
	}
	defer d.db.Close()
	signer, err := loadSigner(ctx, backup)
	if err != nil {
		return api.Backup{}, err
	}
	e, _, err := d.assemble(ctx, signer, metrics.New())
	if err != nil {
		return api.Backup{}, err
	}
	defer e.Close()
	return backup.Summary, e.Restore(ctx, backup, resume != nil && *resume)
}
