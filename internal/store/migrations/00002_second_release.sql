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
