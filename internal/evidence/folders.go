package evidence

import (
	"context"
	"database/sql"
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
)

// folderCollection names the collection of all the files that were ever read as part of a folder. No task can have such a name.
func folderCollection(folder string) string { return "/" + Digest([]byte(folder)) }

// folderOf returns that collection, if the task reads a file of a folder.
func folderOf(ctx context.Context, q store.Querier, t *task.Record) (names []string, err error) {
	if t.ParentID == "" {
		return nil, nil
	}
	err = store.Each(ctx, q, func(rows *sql.Rows) error {
		var job api.SourcesInput
		err := rows.Scan(store.JSON(&job))
		if job.Folder != "" {
			names = append(names, folderCollection(job.Folder))
		}
		return err
	}, `SELECT i.input FROM tasks t JOIN task_inputs i ON i.task_id = t.id WHERE t.id = $1 AND t.kind = $2`, t.ParentID, api.KindSources)
	return names, err
}

// GoneFromFolder returns the identities of the files that were once read as part of a folder, and are not among a job's children.
func GoneFromFolder(ctx context.Context, q store.Querier, job *task.Record, folder string) ([]string, error) {
	earlier, err := store.Column[string](ctx, q, `SELECT DISTINCT identity FROM collection_members WHERE workspace_id = $1 AND name = $2 ORDER BY identity`,
		job.WorkspaceID, folderCollection(folder))
	if len(earlier) == 0 || err != nil {
		return nil, err
	}
	sent := map[string]bool{}
	err = store.Each(ctx, q, func(rows *sql.Rows) error {
		var file api.ContextInput
		err := rows.Scan(store.JSON(&file))
		sent[identity(file.URL, file.Title)] = true
		return err
	}, `SELECT i.input FROM tasks t JOIN task_inputs i ON i.task_id = t.id WHERE t.parent_id = $1 AND t.parent_id <> ''`, job.ID)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(earlier, func(id string) bool { return sent[id] }), nil
}
