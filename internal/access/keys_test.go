package access

import (
	"context"
	"database/sql"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/testkit"
)

func (s server) revoke(id string, now time.Time) (api.Key, error) {
	return write(s, func(ctx context.Context, tx *sql.Tx) (api.Key, error) { return Revoke(ctx, tx, id, now) })
}

func TestOnlyAWholeKeyIsAccepted(t *testing.T) {
	eachDatabase(t, func(s server) {
		made := testkit.Must(s.createKey("builds"))
		c := testkit.Must(s.authenticate(made.Secret))
		testkit.Equal(s, "the caller", []string{c.Account, c.Key}, []string{"builds", made.Key.ID})

		stored := testkit.Must(store.Column[string](s.Context(), s.db.Reader(), `SELECT hash FROM api_keys`))[0]
		for name, wrong := range map[string]string{
			"nothing": "", "its id": made.Key.ID, "a letter short": made.Secret[:len(made.Secret)-1],
			"another letter case": strings.ToLower(made.Secret), "what is stored": stored,
		} {
			_, err := s.authenticate(wrong)
			s.refused(name, err, api.CodeUnauthenticated)
		}
	})
}

func TestRevokeEndsOneKeyForGood(t *testing.T) {
	eachDatabase(t, func(s server) {
		made, other := testkit.Must(s.createKey("builds")), s.caller("builds")
		waiting := testkit.Must(s.authenticate(made.Secret))
		first := testkit.Must(s.revoke(made.Secret, time.Now()))
		again := testkit.Must(s.revoke(strings.ToUpper(made.Key.ID), time.Now().Add(time.Hour)))
		testkit.Equal(s, "the key after a repeat", again, first)

		_, err := s.authenticate(made.Secret)
		s.refused("the key", err, api.CodeUnauthenticated)
		s.refused("a caller who showed it earlier", waiting.Recheck(s.Context(), s.db.Reader()), api.CodeUnauthenticated)
		testkit.Equal(s, "the refusal of the account's other key", other.Recheck(s.Context(), s.db.Reader()), nil)
		testkit.Equal(s, "the keys listed", len(testkit.Must(Keys(s.Context(), s.db.Reader()))), 2)

		mistyped := "x" + made.Secret
		_, err = s.revoke(mistyped, time.Now())
		s.refused("a mistyped key", err, api.CodeNotFound)
		if strings.Contains(err.Error(), made.Key.ID) {
			s.Errorf("the error repeats the key: %v", err)
		}
	})
}

func TestKeyHasOnlyTheRightsThatItWasGiven(t *testing.T) {
	eachDatabase(t, func(s server) {
		c := s.caller("builds", "Metrics", " metrics")
		testkit.Equal(s, "its rights", c.Allow, []string{api.AllowMetrics})
		testkit.Equal(s, "the refusal of that right", c.Require(api.AllowMetrics), nil)
		s.refused("another right", c.Require(api.AllowCodex), api.CodeForbidden)
		testkit.Equal(s, "the refusal on the socket", s.local.Require(api.AllowCodex), nil)

		_, err := s.createKey("builds", "command")
		s.refused("a right that no key has", err, api.CodeInvalid)
	})
}
