package titles

import (
	"bytes"
	"context"
	"database/sql"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/longrein/longrein/internal/store"
)

// keptFor is how long a workspace's titles stay in memory after its last search.
const keptFor = 10 * time.Minute

// Index holds the titles of each workspace that has been searched lately. Neither database
// has an index for parts of words, and one of our own there would slow every submission.
type Index struct {
	workspaces sync.Map // of *list
}

// list is one workspace's titles. It may still have those of tasks that have been pruned.
type list struct {
	mu sync.Mutex
	// lines has the short id, the name and the folded title of each task, with tabs between them.
	lines []byte
	// lastEvent is the event up to which it is complete, if it has been read at all.
	lastEvent *int64
	expiry    *time.Timer
	// last is the latest search, which a page repeats for each of its sections.
	last search
}

type search struct {
	query       Query
	most, lines int
	found       []string
}

// Find returns the short ids of the workspace's tasks that match, or false if there are more than most.
func (x *Index) Find(ctx context.Context, db store.Querier, workspace string, q Query, most int) (shortIDs []string, all bool, err error) {
	stored, _ := x.workspaces.LoadOrStore(workspace, new(list))
	l := stored.(*list)
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.expiry == nil {
		l.expiry = time.AfterFunc(keptFor, func() { x.workspaces.CompareAndDelete(workspace, l) })
	}
	l.expiry.Reset(keptFor)
	// A search that is given up, as when more is typed, must not leave the next to start again.
	if err := l.catchUp(context.WithoutCancel(ctx), db, workspace); err != nil {
		return nil, false, err
	}
	if !slices.Equal(l.last.query, q) || l.last.most != most || l.last.lines != len(l.lines) {
		l.last = search{query: q, most: most, lines: len(l.lines), found: l.find(q, most+1)}
	}
	return l.last.found, len(l.last.found) <= most, nil
}

// catchUp adds the tasks that have come since. Each has an event, and those rise in the order of their commits.
func (l *list) catchUp(ctx context.Context, db store.Querier, workspace string) error {
	var last int64
	err := db.QueryRowContext(ctx, `SELECT last_event FROM workspaces WHERE id = $1`, workspace).Scan(&last)
	if err != nil || l.lastEvent != nil && *l.lastEvent == last {
		return err
	}
	from, args := `tasks t WHERE t.workspace_id = $1`, []any{workspace}
	if l.lastEvent != nil {
		from = `events e CROSS JOIN tasks t WHERE t.id = e.task_id AND e.workspace_id = $1 AND e.id > $2 AND e.id <= $3 AND e.type = 'status' AND e.from_status = ''`
		args = append(args, *l.lastEvent, last)
	}
	lines := l.lines
	err = store.Each(ctx, db, func(rows *sql.Rows) error {
		var shortID, name, title string
		err := rows.Scan(&shortID, &name, &title)
		lines = append(lines, shortID+"\t"+strings.ToLower(name)+"\t"+strings.ReplaceAll(fold(title), "\n", " ")+"\n"...)
		return err
	}, `SELECT t.short_id, t.name, t.title FROM `+from, args...)
	if err == nil {
		l.lines, l.lastEvent = lines, &last
	}
	return err
}

// find looks closely only at the lines that have the query's clue.
func (l *list) find(q Query, most int) (shortIDs []string) {
	clue := []byte(q.clue())
	for rest := l.lines; len(shortIDs) < most; {
		at := bytes.Index(rest, clue)
		if at < 0 {
			break
		}
		var line []byte
		line, rest, _ = bytes.Cut(rest[bytes.LastIndexByte(rest[:at], '\n')+1:], []byte("\n"))
		parts := strings.SplitN(string(line), "\t", 3)
		if q.matchesFolded(parts[0], parts[1], parts[2]) {
			shortIDs = append(shortIDs, parts[0])
		}
	}
	return shortIDs
}
