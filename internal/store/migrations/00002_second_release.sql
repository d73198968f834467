-- +goose Up

-- A sign-in to the dashboard of a team's server. hash is that of the cookie's secret.
CREATE TABLE sessions (
    hash       TEXT PRIMARY KEY,
    key_id     TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);

-- The time by which a node last applied the retention setting.
CREATE TABLE retention_clocks (
    node TEXT PRIMARY KEY,
    at   BIGINT NOT NULL
);

-- instance names the daemon that is the node now, and is empty once that has exited
-- cleanly. process_scope and home say where it runs.
ALTER TABLE nodes ADD COLUMN instance TEXT NOT NULL DEFAULT '';
ALTER TABLE nodes ADD COLUMN process_scope TEXT NOT NULL DEFAULT '';
ALTER TABLE nodes ADD COLUMN home TEXT NOT NULL DEFAULT '';

-- The task whose stop must be confirmed before this queued one needs a worker.
ALTER TABLE tasks ADD COLUMN waits_for TEXT NOT NULL DEFAULT '';
CREATE INDEX tasks_waiting ON tasks (waits_for) WHERE waits_for <> '';

-- Until then, somebody is handing the result to its conversation.
ALTER TABLE tasks ADD COLUMN offered_until BIGINT;

-- A cancel of more tasks than one transaction should take, until it has reached them all.
CREATE TABLE bulk_cancels (
    id           TEXT PRIMARY KEY,
    workspace_id TEXT NOT NULL,
    node         TEXT NOT NULL,
    account      TEXT NOT NULL,
    conversation TEXT NOT NULL,
    request      TEXT NOT NULL,
    last_event   BIGINT NOT NULL
);

-- What counts towards a workspace's share of storage: its tasks, its evidence and its saved briefs.
ALTER TABLE tasks ADD COLUMN stored_bytes BIGINT NOT NULL DEFAULT 0;
ALTER TABLE workspaces ADD COLUMN stored_bytes BIGINT NOT NULL DEFAULT 0;

UPDATE tasks SET stored_bytes = 2048
    + CASE WHEN output_bytes < 16777216 THEN output_bytes ELSE 16777216 END
    + coalesce((SELECT octet_length(input) FROM task_inputs WHERE task_id = tasks.id), 0)
    + coalesce((SELECT octet_length(data) FROM task_attachments WHERE task_id = tasks.id), 0);

UPDATE workspaces SET stored_bytes = coalesce((SELECT sum(stored_bytes) FROM tasks WHERE workspace_id = workspaces.id), 0)
    + coalesce((SELECT sum(bytes) FROM source_versions WHERE workspace_id = workspaces.id AND removed_at IS NULL), 0)
    + coalesce((SELECT sum(octet_length(raw)) FROM evidence_results WHERE workspace_id = workspaces.id), 0)
    + coalesce((SELECT sum(octet_length(brief)) FROM snapshots WHERE workspace_id = workspaces.id AND brief <> 'null'), 0);

ALTER TABLE tasks RENAME COLUMN outside TO remote_work;
ALTER TABLE tasks RENAME COLUMN sponsor TO requested_by;
ALTER TABLE tasks RENAME COLUMN turn TO queue_order;

-- What only one live task may have at a time. A task has rows here while it is live or a worker holds it.
CREATE TABLE exclusive_keys (
    task_id      TEXT NOT NULL REFERENCES tasks (id) ON DELETE CASCADE,
    workspace_id TEXT NOT NULL,
    name         TEXT NOT NULL,
    live         BOOLEAN NOT NULL,
    PRIMARY KEY (task_id, name)
);
CREATE INDEX exclusive_keys_by_name ON exclusive_keys (name);
CREATE UNIQUE INDEX exclusive_keys_live ON exclusive_keys (name) WHERE live;

ALTER TABLE tasks ADD COLUMN exclusive_keys TEXT;
UPDATE tasks SET exclusive_keys = '["thread:' || workspace_id || ':' || thread || '"]' WHERE thread <> '';
UPDATE tasks SET exclusive_keys = '["file:' || file_hash || '"]' WHERE file_hash <> '';
INSERT INTO exclusive_keys (task_id, workspace_id, name, live)
    SELECT id, workspace_id, substr(exclusive_keys, 3, length(exclusive_keys) - 4), finished_at IS NULL
    FROM tasks WHERE exclusive_keys IS NOT NULL AND (finished_at IS NULL OR claim <> '');
DROP INDEX tasks_live_thread;
DROP INDEX tasks_live_file;
ALTER TABLE tasks DROP COLUMN file_hash;

-- The content that came with an input. It is stored before its task, and deleted after it, so one with no task
-- is either waiting for one, until expires_at, or is to be deleted. expires_at is 0 once it has had a task or been given up.
CREATE TABLE attachments (
    id           TEXT PRIMARY KEY,
    workspace_id TEXT NOT NULL,
    task_id      TEXT UNIQUE REFERENCES tasks (id) ON DELETE SET NULL,
    bytes        BIGINT NOT NULL,
    expires_at   BIGINT NOT NULL
);

CREATE TABLE attachment_chunks (
    attachment_id TEXT NOT NULL REFERENCES attachments (id) ON DELETE CASCADE,
    workspace_id  TEXT NOT NULL,
    number        INTEGER NOT NULL,
    data          BYTEA NOT NULL,
    PRIMARY KEY (attachment_id, number)
);

INSERT INTO attachments (id, workspace_id, task_id, bytes, expires_at) SELECT task_id, workspace_id, task_id, octet_length(data), 0 FROM task_attachments;
INSERT INTO attachment_chunks (attachment_id, workspace_id, number, data) SELECT task_id, workspace_id, 0, data FROM task_attachments;
DROP TABLE task_attachments;

-- What a task's agent has asked, and the answer that it is yet to hear.
ALTER TABLE tasks ADD COLUMN question TEXT;
ALTER TABLE tasks ADD COLUMN answer TEXT;

-- The task whose thread this one continues.
ALTER TABLE tasks ADD COLUMN follows TEXT NOT NULL DEFAULT '';
CREATE INDEX tasks_following ON tasks (follows) WHERE follows <> '';

-- The path of the worktree that the task takes its turn in.
ALTER TABLE tasks ADD COLUMN worktree TEXT NOT NULL DEFAULT '';
CREATE INDEX tasks_by_worktree ON tasks (worktree, created_at) WHERE worktree <> '';

-- Where a task's transcript stands. running is the steps under way. writer and
-- last_write name the latest write, so that one which is repeated adds nothing.
CREATE TABLE transcripts (
    task_id      TEXT PRIMARY KEY REFERENCES tasks (id) ON DELETE CASCADE,
    workspace_id TEXT NOT NULL,
    entries      BIGINT NOT NULL,
    bytes        BIGINT NOT NULL,
    running      TEXT,
    writer       TEXT NOT NULL,
    last_write   BIGINT NOT NULL
);

-- end_offset is the size of the transcript up to and with this entry.
CREATE TABLE transcript_entries (
    task_id      TEXT NOT NULL REFERENCES tasks (id) ON DELETE CASCADE,
    workspace_id TEXT NOT NULL,
    n            BIGINT NOT NULL,
    end_offset   BIGINT NOT NULL,
    entry        TEXT NOT NULL,
    PRIMARY KEY (task_id, n)
);
CREATE INDEX transcript_entries_by_offset ON transcript_entries (task_id, end_offset);

-- A task's place in a job. links is how it was tied to others, job where it stands among them,
-- and cost what it spends with its descendants. excused is set on a child whose end cannot fail its parent.
ALTER TABLE tasks ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE tasks ADD COLUMN parent_id TEXT NOT NULL DEFAULT '';
ALTER TABLE tasks ADD COLUMN links TEXT NOT NULL DEFAULT '{}';
ALTER TABLE tasks ADD COLUMN job TEXT NOT NULL DEFAULT '{}';
ALTER TABLE tasks ADD COLUMN cost TEXT NOT NULL DEFAULT '{}';
ALTER TABLE tasks ADD COLUMN excused BOOLEAN NOT NULL DEFAULT false;
CREATE INDEX tasks_by_name ON tasks (workspace_id, lower(name), created_at) WHERE name <> '';
CREATE INDEX tasks_children ON tasks (parent_id, created_at, id) WHERE parent_id <> '';
CREATE INDEX tasks_children_by_status ON tasks (parent_id, status, created_at) WHERE parent_id <> '';
CREATE INDEX tasks_top ON tasks (workspace_id, created_at, id) WHERE parent_id = '';
CREATE INDEX tasks_queued_children ON tasks (kind, pin, workspace_id, queue_order) WHERE status = 'queued' AND parent_id <> '';

-- The task waits for the earlier one. heard is the stage of that one which it has last been told of.
CREATE TABLE dependencies (
    task_id      TEXT NOT NULL REFERENCES tasks (id) ON DELETE CASCADE,
    workspace_id TEXT NOT NULL,
    earlier_id   TEXT NOT NULL,
    condition    TEXT NOT NULL,
    heard        TEXT NOT NULL,
    PRIMARY KEY (task_id, earlier_id)
);
CREATE INDEX dependencies_on ON dependencies (earlier_id, heard);

-- The tasks whose change has more effects on their children or dependants than its own transaction could store.
CREATE TABLE pending_effects (
    task_id      TEXT PRIMARY KEY REFERENCES tasks (id) ON DELETE CASCADE,
    workspace_id TEXT NOT NULL
);

UPDATE tasks SET cost = '{"known":' || (SELECT CAST(sum(o.cost) AS TEXT) FROM usage_outcomes o WHERE o.task_id = tasks.id) || '}'
    WHERE EXISTS (SELECT 1 FROM usage_outcomes o WHERE o.task_id = tasks.id AND o.cost IS NOT NULL);

-- The tasks whose call waits for room under the cap of an ancestor. One that has been woken stays until it has tried again.
CREATE TABLE cap_waits (
    task_id      TEXT PRIMARY KEY REFERENCES tasks (id) ON DELETE CASCADE,
    workspace_id TEXT NOT NULL,
    capped_id    TEXT NOT NULL,
    asleep       BOOLEAN NOT NULL,
    created_at   BIGINT NOT NULL,
    least_micros BIGINT NOT NULL,
    most_micros  BIGINT NOT NULL
);
CREATE INDEX cap_waits_in_line ON cap_waits (capped_id, asleep, created_at);

-- What became of the branch of the task's worktree, once it has been merged or discarded.
ALTER TABLE tasks ADD COLUMN branch_end TEXT;

-- The rows of a group, each with its task, numbered from 1. row_key is a hash of what the task asks, and batch the number of
-- the group's batch that it is in, or 0. answers_up_to is 0 until it has an answer, and then the highest max_tokens that this stands for.
CREATE TABLE group_rows (
    task_id       TEXT PRIMARY KEY REFERENCES tasks (id) ON DELETE CASCADE,
    workspace_id  TEXT NOT NULL,
    group_id      TEXT NOT NULL,
    n             BIGINT NOT NULL,
    row_key       TEXT NOT NULL,
    batch         BIGINT NOT NULL,
    answers_up_to BIGINT NOT NULL,
    cells         TEXT NOT NULL
);
CREATE INDEX group_rows_in_order ON group_rows (group_id, n);
CREATE INDEX group_rows_by_key ON group_rows (row_key, group_id);
CREATE INDEX group_rows_in_batch ON group_rows (group_id, batch, n) WHERE batch <> 0;
