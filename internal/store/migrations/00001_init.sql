-- One schema serves SQLite and PostgreSQL. Times are Unix microseconds, and
-- structured values are JSON in TEXT columns.

-- +goose Up

-- An account and an organization are each a workspace, and known by its name.
CREATE TABLE workspaces (
    id           TEXT PRIMARY KEY,
    name         TEXT NOT NULL UNIQUE,
    organization BOOLEAN NOT NULL,
    last_event   BIGINT NOT NULL DEFAULT 0,
    live_tasks   BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE members (
    workspace_id TEXT NOT NULL,
    account      TEXT NOT NULL,
    PRIMARY KEY (workspace_id, account)
);

CREATE TABLE api_keys (
    id         TEXT PRIMARY KEY,
    account    TEXT NOT NULL,
    hash       TEXT NOT NULL UNIQUE,
    rights     TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    revoked_at BIGINT
);

-- A node holds the lease on its movable tasks by renewing seen_at.
CREATE TABLE nodes (
    id      TEXT PRIMARY KEY,
    name    TEXT NOT NULL,
    seen_at BIGINT NOT NULL
);

CREATE TABLE tasks (
    id            TEXT PRIMARY KEY,
    workspace_id  TEXT NOT NULL,
    short_id      TEXT NOT NULL,
    kind          TEXT NOT NULL,
    title         TEXT NOT NULL,
    folded_title  TEXT NOT NULL,
    conversation  TEXT NOT NULL,
    project       TEXT NOT NULL,
    region        TEXT NOT NULL,
    timeout_s     DOUBLE PRECISION NOT NULL,
    input_hash    TEXT NOT NULL,
    given_key     TEXT NOT NULL,
    pin           TEXT NOT NULL,
    file_hash     TEXT NOT NULL,
    detach        BOOLEAN NOT NULL,
    created_by    TEXT NOT NULL,
    created_at    BIGINT NOT NULL,

    status        TEXT NOT NULL,
    sponsor       TEXT NOT NULL,
    attempts      INTEGER NOT NULL,
    activity      TEXT,
    updated_at    BIGINT NOT NULL,
    run_at        BIGINT,
    scheduled_for BIGINT,
    deadline      BIGINT,
    plan          TEXT,
    wake_at       BIGINT,
    outside       TEXT NOT NULL,
    started_at    BIGINT,
    finished_at   BIGINT,
    late          BOOLEAN NOT NULL,
    output_bytes  BIGINT NOT NULL,
    output_hash   BYTEA,
    result        TEXT,
    error         TEXT,
    stop          TEXT,
    state         TEXT,
    steers        TEXT,
    delivery      INTEGER NOT NULL,
    thread        TEXT NOT NULL,
    claim         TEXT NOT NULL,
    holder        TEXT NOT NULL,
    turn          BIGINT NOT NULL,
    job_id        BIGINT NOT NULL
);
CREATE UNIQUE INDEX tasks_short_id ON tasks (workspace_id, short_id);
CREATE INDEX tasks_newest ON tasks (workspace_id, created_at, id);
CREATE INDEX tasks_by_status ON tasks (workspace_id, status, created_at, id);
CREATE INDEX tasks_by_project ON tasks (project, created_at, id) WHERE project <> '';
CREATE INDEX tasks_by_conversation ON tasks (conversation, created_at, id) WHERE conversation <> '';
CREATE INDEX tasks_undelivered ON tasks (conversation, created_at, id) WHERE delivery <> 0;
CREATE INDEX tasks_by_thread ON tasks (thread, created_at) WHERE thread <> '';
CREATE UNIQUE INDEX tasks_live_thread ON tasks (workspace_id, thread) WHERE thread <> '' AND finished_at IS NULL;
CREATE UNIQUE INDEX tasks_live_file ON tasks (file_hash) WHERE file_hash <> '' AND finished_at IS NULL;
CREATE INDEX tasks_turns ON tasks (kind, pin, turn) WHERE status = 'queued';
CREATE INDEX tasks_own_turns ON tasks (kind, pin, workspace_id, turn) WHERE status = 'queued';
CREATE INDEX tasks_due ON tasks (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX tasks_planned ON tasks (id) WHERE status = 'scheduled' AND deadline IS NOT NULL;
CREATE INDEX tasks_outside ON tasks (id) WHERE outside <> '';
CREATE INDEX tasks_held ON tasks (holder) WHERE claim <> '';
CREATE INDEX tasks_ended ON tasks (workspace_id, finished_at, status) WHERE finished_at IS NOT NULL;
CREATE INDEX tasks_finished ON tasks (finished_at, id) WHERE finished_at IS NOT NULL;

-- An input can be 1 MiB and never changes, so it stays out of the row that is
-- rewritten at every step.
CREATE TABLE task_inputs (
    task_id      TEXT PRIMARY KEY REFERENCES tasks (id) ON DELETE CASCADE,
    workspace_id TEXT NOT NULL,
    input        TEXT NOT NULL
);

-- The content that came with an input, until the task can no longer run.
CREATE TABLE task_attachments (
    task_id      TEXT PRIMARY KEY REFERENCES tasks (id) ON DELETE CASCADE,
    workspace_id TEXT NOT NULL,
    data         BYTEA NOT NULL
);

-- Each chunk ends just before byte end_offset, and not inside a UTF-8 character.
CREATE TABLE task_output (
    task_id      TEXT NOT NULL REFERENCES tasks (id) ON DELETE CASCADE,
    workspace_id TEXT NOT NULL,
    end_offset   BIGINT NOT NULL,
    data         BYTEA NOT NULL,
    PRIMARY KEY (task_id, end_offset)
);

CREATE TABLE task_diffs (
    task_id      TEXT PRIMARY KEY REFERENCES tasks (id) ON DELETE CASCADE,
    workspace_id TEXT NOT NULL,
    diff         BYTEA NOT NULL
);

CREATE TABLE events (
    workspace_id TEXT NOT NULL,
    id           BIGINT NOT NULL,
    task_id      TEXT NOT NULL REFERENCES tasks (id) ON DELETE CASCADE,
    type         TEXT NOT NULL,
    from_status  TEXT NOT NULL,
    status       TEXT NOT NULL,
    attempt      INTEGER NOT NULL,
    actor        TEXT NOT NULL,
    detail       TEXT NOT NULL,
    at           BIGINT NOT NULL,
    PRIMARY KEY (workspace_id, id)
);
CREATE INDEX events_by_task ON events (task_id, id);

-- A key outlives its task. When the task is pruned, remains holds its last state.
CREATE TABLE idempotency_keys (
    workspace_id TEXT NOT NULL,
    key_hash     TEXT NOT NULL,
    request_hash TEXT NOT NULL,
    task_id      TEXT NOT NULL UNIQUE,
    remains      TEXT,
    PRIMARY KEY (workspace_id, key_hash)
);

CREATE TABLE receipts (
    task_id      TEXT NOT NULL REFERENCES tasks (id) ON DELETE CASCADE,
    workspace_id TEXT NOT NULL,
    number       INTEGER NOT NULL,
    attempt      INTEGER NOT NULL,
    receipt      TEXT NOT NULL,
    PRIMARY KEY (task_id, number)
);

CREATE TABLE signing_keys (
    id   INTEGER PRIMARY KEY,
    seed BYTEA NOT NULL
);

-- The usage ledger. Rows are only added, and outlive their tasks. Money is in
-- millionths of a US dollar, and NULL means unknown.
CREATE TABLE usage_calls (
    id           TEXT NOT NULL,
    workspace_id TEXT NOT NULL,
    task_id      TEXT NOT NULL,
    attempt      INTEGER NOT NULL,
    provider     TEXT NOT NULL,
    model        TEXT NOT NULL,
    via          TEXT NOT NULL,
    at           BIGINT NOT NULL,
    PRIMARY KEY (task_id, id)
);
CREATE INDEX usage_by_time ON usage_calls (workspace_id, at);

CREATE TABLE usage_outcomes (
    call_id        TEXT NOT NULL,
    workspace_id   TEXT NOT NULL,
    task_id        TEXT NOT NULL,
    free           BOOLEAN NOT NULL,
    input_tokens   BIGINT,
    output_tokens  BIGINT,
    cost           BIGINT,
    saved          BIGINT,
    carbon_g       DOUBLE PRECISION,
    carbon_saved_g DOUBLE PRECISION,
    carbon         TEXT,
    at             BIGINT NOT NULL,
    PRIMARY KEY (task_id, call_id)
);

-- A workspace has a row here from its first grant. held is the sum of its holds.
CREATE TABLE credits (
    workspace_id TEXT PRIMARY KEY,
    granted      BIGINT NOT NULL,
    spent        BIGINT NOT NULL,
    held         BIGINT NOT NULL
);

CREATE TABLE credit_grants (
    workspace_id TEXT NOT NULL,
    id           TEXT NOT NULL,
    micros       BIGINT NOT NULL,
    at           BIGINT NOT NULL,
    PRIMARY KEY (workspace_id, id)
);

-- The most that a call can cost, from before it is made until its cost is known.
CREATE TABLE credit_holds (
    call_id      TEXT PRIMARY KEY,
    workspace_id TEXT NOT NULL,
    task_id      TEXT NOT NULL,
    micros       BIGINT NOT NULL,
    unsettled    BOOLEAN NOT NULL
);
CREATE INDEX holds_by_workspace ON credit_holds (workspace_id) WHERE NOT unsettled;
CREATE INDEX holds_by_task ON credit_holds (task_id) WHERE NOT unsettled;

-- When a provider with a rate limit may next be called, from any node.
CREATE TABLE provider_turns (
    provider TEXT PRIMARY KEY,
    free_at  BIGINT NOT NULL
);

-- identity is a hash of the URL or, for content that was sent directly, of the title.
CREATE TABLE sources (
    id           TEXT PRIMARY KEY,
    workspace_id TEXT NOT NULL,
    kind         TEXT NOT NULL,
    identity     TEXT NOT NULL,
    url          TEXT NOT NULL,
    created_at   BIGINT NOT NULL,
    withdrawn_at BIGINT
);
CREATE UNIQUE INDEX sources_live ON sources (workspace_id, identity, kind) WHERE withdrawn_at IS NULL;
CREATE INDEX sources_by_identity ON sources (workspace_id, identity);
CREATE INDEX sources_short_id ON sources (workspace_id, substr(id, 1, 8));
CREATE INDEX sources_newest ON sources (workspace_id, created_at, id);

-- Of a version, only last_retrieved_at and removed_at ever change.
CREATE TABLE source_versions (
    id                TEXT PRIMARY KEY,
    workspace_id      TEXT NOT NULL,
    source_id         TEXT NOT NULL REFERENCES sources (id),
    sha256            TEXT NOT NULL,
    title             TEXT NOT NULL,
    bytes             BIGINT NOT NULL,
    pages             INTEGER NOT NULL,
    retrieved_at      BIGINT NOT NULL,
    last_retrieved_at BIGINT NOT NULL,
    published_at      BIGINT,
    removed_at        BIGINT,
    page_starts       TEXT,
    UNIQUE (source_id, sha256)
);
CREATE INDEX source_versions_short_id ON source_versions (workspace_id, substr(id, 1, 8));

-- A version's text, in chunks of 64 KiB that are numbered from 0.
CREATE TABLE source_text (
    version_id   TEXT NOT NULL REFERENCES source_versions (id),
    workspace_id TEXT NOT NULL,
    number       INTEGER NOT NULL,
    data         BYTEA NOT NULL,
    PRIMARY KEY (version_id, number)
);

CREATE TABLE evidence_subjects (
    id           TEXT PRIMARY KEY,
    workspace_id TEXT NOT NULL,
    kind         TEXT NOT NULL,
    name         TEXT NOT NULL
);

-- A result's normalised content is its version's text. raw can be large, so it
-- comes last, where SQLite need not read past it.
CREATE TABLE evidence_results (
    id            TEXT PRIMARY KEY,
    workspace_id  TEXT NOT NULL,
    request_id    TEXT NOT NULL,
    subject_id    TEXT NOT NULL REFERENCES evidence_subjects (id),
    topic         TEXT NOT NULL,
    version_id    TEXT NOT NULL REFERENCES source_versions (id),
    status        TEXT NOT NULL,
    evidence_kind TEXT NOT NULL,
    coverage      TEXT NOT NULL,
    retrieved_at  BIGINT NOT NULL,
    raw           BYTEA
);
CREATE INDEX evidence_results_by_version ON evidence_results (version_id);

-- retrieved_at is that of the newest fetch that gave the current content.
CREATE TABLE evidence_documents (
    id           TEXT PRIMARY KEY,
    workspace_id TEXT NOT NULL,
    subject_id   TEXT NOT NULL REFERENCES evidence_subjects (id),
    topic        TEXT NOT NULL,
    revision     INTEGER NOT NULL,
    result_id    TEXT REFERENCES evidence_results (id),
    retrieved_at BIGINT
);
CREATE INDEX evidence_documents_by_subject ON evidence_documents (subject_id);
CREATE INDEX evidence_documents_by_result ON evidence_documents (result_id);

-- A context request that ended completed or partial. The row outlives its task.
CREATE TABLE evidence_requests (
    id           TEXT PRIMARY KEY,
    workspace_id TEXT NOT NULL,
    title        TEXT NOT NULL,
    url          TEXT NOT NULL,
    subject_ids  TEXT NOT NULL,
    accepted_at  BIGINT NOT NULL
);
CREATE INDEX evidence_requests_short_id ON evidence_requests (workspace_id, substr(id, 1, 8));

CREATE TABLE snapshots (
    id              TEXT PRIMARY KEY,
    workspace_id    TEXT NOT NULL,
    idempotency_key TEXT NOT NULL,
    sha256          TEXT NOT NULL,
    purpose         TEXT NOT NULL,
    title           TEXT NOT NULL,
    request_ids     TEXT NOT NULL,
    created_at      BIGINT NOT NULL,
    brief           TEXT NOT NULL,
    UNIQUE (workspace_id, idempotency_key)
);
CREATE INDEX snapshots_short_id ON snapshots (workspace_id, substr(id, 1, 8));
CREATE INDEX snapshots_newest ON snapshots (workspace_id, created_at, id);

CREATE TABLE snapshot_documents (
    snapshot_id  TEXT NOT NULL REFERENCES snapshots (id) ON DELETE CASCADE,
    workspace_id TEXT NOT NULL,
    document_id  TEXT NOT NULL REFERENCES evidence_documents (id),
    revision     INTEGER NOT NULL,
    result_id    TEXT NOT NULL REFERENCES evidence_results (id),
    PRIMARY KEY (snapshot_id, document_id)
);
