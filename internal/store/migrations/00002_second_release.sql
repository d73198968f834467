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

-- Work that a feature is to do once. job_id is that of its River job, or 0 until it is due.
-- tried is set once its first try has failed.
CREATE TABLE errands (
    kind         TEXT NOT NULL,
    id           TEXT NOT NULL,
    workspace_id TEXT NOT NULL,
    due_at       BIGINT NOT NULL,
    pin          TEXT NOT NULL,
    line         TEXT NOT NULL,
    job_id       BIGINT NOT NULL,
    tried        BOOLEAN NOT NULL,
    PRIMARY KEY (kind, id)
);
CREATE INDEX errands_due ON errands (due_at) WHERE job_id = 0 AND line = '';
CREATE INDEX errands_in_line ON errands (line, due_at, id) WHERE line <> '' AND NOT tried;
CREATE INDEX errands_tried ON errands (line) WHERE tried;

-- definition never changes, and progress is where the routine stands. request is what each run submits, without its environment.
CREATE TABLE routines (
    id           TEXT PRIMARY KEY,
    workspace_id TEXT NOT NULL,
    short_id     TEXT NOT NULL,
    name         TEXT NOT NULL,
    given_key    TEXT NOT NULL,
    created_at   BIGINT NOT NULL,
    pin          TEXT NOT NULL,
    status       TEXT NOT NULL,
    next_at      BIGINT NOT NULL,
    skipped      BIGINT NOT NULL,
    missed       BIGINT NOT NULL,
    definition   TEXT NOT NULL,
    progress     TEXT NOT NULL
);
CREATE UNIQUE INDEX routines_short_id ON routines (workspace_id, short_id);
CREATE UNIQUE INDEX routines_by_name ON routines (workspace_id, lower(name)) WHERE name <> '';
CREATE UNIQUE INDEX routines_by_key ON routines (workspace_id, given_key) WHERE given_key <> '';
CREATE INDEX routines_newest ON routines (workspace_id, created_at, id);
CREATE INDEX routines_by_status ON routines (workspace_id, status, next_at);

CREATE TABLE routine_requests (
    routine_id   TEXT PRIMARY KEY REFERENCES routines (id) ON DELETE CASCADE,
    workspace_id TEXT NOT NULL,
    request      TEXT NOT NULL
);

ALTER TABLE tasks ADD COLUMN routine_id TEXT NOT NULL DEFAULT '';
CREATE INDEX tasks_by_routine ON tasks (routine_id, created_at, id) WHERE routine_id <> '';

-- Why a person should look at the task, if they should.
ALTER TABLE tasks ADD COLUMN concern TEXT NOT NULL DEFAULT '';
CREATE INDEX tasks_of_concern ON tasks (workspace_id, concern, updated_at) WHERE concern <> '';
CREATE INDEX tasks_top_by_end ON tasks (workspace_id, finished_at, id) WHERE parent_id = '' AND finished_at IS NOT NULL;
ALTER TABLE tasks ADD COLUMN attempt_starts TEXT;

-- A search folds the titles that it reads.
ALTER TABLE tasks DROP COLUMN folded_title;

-- When the task's agent last began or ended a step.
ALTER TABLE tasks ADD COLUMN heard_at BIGINT;

-- Where a workspace's notices go. definition holds the target's address and secret.
CREATE TABLE notice_targets (
    id           TEXT PRIMARY KEY,
    workspace_id TEXT NOT NULL,
    created_at   BIGINT NOT NULL,
    pin          TEXT NOT NULL,
    definition   TEXT NOT NULL,
    disabled     BOOLEAN NOT NULL,
    delivered_at BIGINT,
    failed_at    BIGINT,
    error        TEXT NOT NULL
);
CREATE INDEX notice_targets_by_workspace ON notice_targets (workspace_id, created_at);

-- The notices that are yet to arrive. None refers to its task, so they outlive pruning.
CREATE TABLE notices (
    id           TEXT PRIMARY KEY,
    workspace_id TEXT NOT NULL,
    target_id    TEXT NOT NULL,
    notice       TEXT NOT NULL
);
CREATE INDEX notices_by_target ON notices (target_id);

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

-- The index of passages. A version is indexed once all of its parts are stored.
ALTER TABLE source_versions ADD COLUMN indexed BOOLEAN NOT NULL DEFAULT false;
CREATE INDEX source_versions_unindexed ON source_versions (workspace_id) WHERE NOT indexed AND removed_at IS NULL;

-- A segment is in use while delete_at is null. It is 0 once the segment has been replaced, and a time to come while a merge writes it.
CREATE TABLE index_segments (
    id           BIGINT PRIMARY KEY,
    workspace_id TEXT NOT NULL,
    blocks       INTEGER NOT NULL,
    weight       BIGINT NOT NULL,
    span         BIGINT NOT NULL,
    passages     BIGINT NOT NULL,
    delete_at    BIGINT
);
CREATE INDEX index_segments_in_use ON index_segments (workspace_id, weight) WHERE delete_at IS NULL;
CREATE INDEX index_segments_unused ON index_segments (delete_at, id) WHERE delete_at IS NOT NULL;

CREATE TABLE index_blocks (
    segment_id   BIGINT NOT NULL REFERENCES index_segments (id) ON DELETE CASCADE,
    workspace_id TEXT NOT NULL,
    number       INTEGER NOT NULL,
    data         BYTEA NOT NULL,
    PRIMARY KEY (segment_id, number)
);

-- Where a part's passages are in its version's text. It stays out of index_parts, whose rows a merge rewrites.
CREATE TABLE index_layouts (
    version_id   TEXT NOT NULL REFERENCES source_versions (id),
    workspace_id TEXT NOT NULL,
    number       INTEGER NOT NULL,
    layout       BYTEA NOT NULL,
    PRIMARY KEY (version_id, number)
);

CREATE TABLE index_parts (
    version_id    TEXT NOT NULL,
    workspace_id  TEXT NOT NULL,
    number        INTEGER NOT NULL,
    segment_id    BIGINT NOT NULL,
    first_passage BIGINT NOT NULL,
    passages      INTEGER NOT NULL
);
CREATE INDEX index_parts_by_version ON index_parts (version_id, number, segment_id, first_passage, passages);
CREATE INDEX index_parts_by_segment ON index_parts (segment_id);

-- The documents of a collection. identity is their source's, and version_id is kept the document's current one.
-- The name '' is the whole workspace.
CREATE TABLE collection_members (
    workspace_id TEXT NOT NULL,
    name         TEXT NOT NULL,
    identity     TEXT NOT NULL,
    topic        TEXT NOT NULL,
    document_id  TEXT NOT NULL,
    version_id   TEXT NOT NULL,
    request_id   TEXT NOT NULL,
    retrieved_at BIGINT NOT NULL,
    PRIMARY KEY (workspace_id, name, identity, topic)
);
CREATE INDEX collection_members_to_search ON collection_members (workspace_id, name, identity, topic, version_id, document_id);
CREATE INDEX collection_members_by_document ON collection_members (document_id, name);

INSERT INTO collection_members (workspace_id, name, identity, topic, document_id, version_id, request_id, retrieved_at)
    SELECT workspace_id, '', identity, topic, document_id, version_id, request_id, retrieved_at
    FROM (SELECT d.workspace_id, s.identity, d.topic, d.id AS document_id, r.version_id, r.request_id, d.retrieved_at,
            row_number() OVER (PARTITION BY d.workspace_id, s.identity, d.topic ORDER BY d.retrieved_at DESC, d.id) AS place
        FROM evidence_documents d JOIN evidence_results r ON r.id = d.result_id
        JOIN source_versions v ON v.id = r.version_id JOIN sources s ON s.id = v.source_id) newest
    WHERE place = 1;

-- What the last crawl learned of a page, for the next to ask whether it has changed. identity is as in sources.
CREATE TABLE crawl_visits (
    workspace_id TEXT NOT NULL,
    identity     TEXT NOT NULL,
    notes        BYTEA NOT NULL,
    PRIMARY KEY (workspace_id, identity)
);

-- The first page of a crawl to have each text.
CREATE TABLE crawl_texts (
    crawl_id     TEXT NOT NULL REFERENCES tasks (id) ON DELETE CASCADE,
    workspace_id TEXT NOT NULL,
    fingerprint  TEXT NOT NULL,
    url          TEXT NOT NULL,
    PRIMARY KEY (crawl_id, fingerprint)
);
