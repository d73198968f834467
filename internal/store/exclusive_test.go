//go:build linux

package store

import (
	"fmt"
	"net"
	"net/url"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/longrein/longrein/internal/testkit"
)

// pooled returns the URL of a real PgBouncer in front of a database.
func pooled(t *testing.T, databaseURL string, settings ...string) string {
	program := testkit.Need(t, "LONGREIN_TEST_PGBOUNCER", "PgBouncer")
	config := testkit.Must(pgx.ParseConfig(databaseURL))
	dir := testkit.Must(os.MkdirTemp("", "pgbouncer")) //nolint:usetesting // Another user must reach it.
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	_ = os.Chmod(dir, 0o777)
	if os.Geteuid() == 0 { // It refuses to run as root.
		settings = append(settings, "user = nobody")
	}
	testkit.WriteFile(t, dir+"/ini", fmt.Sprintf("[databases]\ndb = host=%s port=%d dbname=%s user=%s\n[pgbouncer]\nunix_socket_dir = %s\nauth_type = any\n%s\n",
		config.Host, config.Port, config.Database, config.User, dir, strings.Join(settings, "\n")))
	cmd := exec.CommandContext(t.Context(), program, dir+"/ini")
	cmd.Env = []string{"HOME=" + dir}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() })
	testkit.Until(t, "PgBouncer listens", func() bool {
		conn, err := net.Dial("unix", dir+"/.s.PGSQL.6432")
		return err == nil && conn.Close() == nil
	})
	return "postgres:///db?" + url.Values{"host": {dir}, "port": {"6432"}, "user": {config.User}}.Encode()
}

// openSessions leaves a pooler with at least n sessions, by holding that many transactions at once.
func openSessions(t *testing.T, through string, n int) {
	var held []*pgx.Conn
	for range n {
		conn := testkit.Must(pgx.Connect(t.Context(), through))
		testkit.Must(conn.Exec(t.Context(), `BEGIN`))
		held = append(held, conn)
	}
	for _, conn := range held {
		testkit.Must(conn.Exec(t.Context(), `COMMIT`))
		_ = conn.Close(t.Context())
	}
}

func TestPoolerMustGiveEachClientASession(t *testing.T) {
	t.Parallel()
	direct := testkit.Postgres(t)
	for _, settings := range [][]string{
		{"pool_mode = transaction"},
		{"pool_mode = transaction", "server_round_robin = 1", "min_pool_size = 3"},
		{"pool_mode = transaction", "server_round_robin = 1"},
		{"pool_mode = statement"},
	} {
		through := pooled(t, direct, settings...)
		for sessions := range 4 {
			if settings[0] != "pool_mode = statement" { // That mode has no transactions.
				openSessions(t, through, sessions)
			}
			if _, err := Open(t.Context(), through, ""); err == nil || !strings.Contains(err.Error(), "pool_mode = session") {
				t.Fatalf("with %s: %v", settings, err)
			}
		}
	}
	open(t, direct)
	open(t, pooled(t, direct, "pool_mode = session"))
	locks := testkit.Must(Column[int](t.Context(), open(t, direct).Reader(),
		`SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`))
	if locks[0] != 0 {
		t.Errorf("%d locks are still held", locks[0])
	}
}

func TestLockThatWasLeftHeldIsNamed(t *testing.T) {
	t.Parallel()
	direct := testkit.Postgres(t)
	holder := testkit.Must(pgx.Connect(t.Context(), direct))
	defer holder.Close(t.Context())
	testkit.Must(holder.Exec(t.Context(), `SELECT pg_advisory_lock($1)`, int64(exclusiveLock)))
	_, err := Open(t.Context(), direct, "")
	if want := fmt.Sprintf("pg_terminate_backend(%d)", holder.PgConn().PID()); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want it to name %s", err, want)
	}
}
