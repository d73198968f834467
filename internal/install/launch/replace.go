package launch

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/install/inherit"
)

// offer is a restricted daemon's offer to be replaced. It is a file in the home, so
// that the usual caller need not ask the daemon.
type offer struct {
	PID          int               `json:"pid"`
	Restrictions []api.Restriction `json:"restrictions"`
	// Variables holds a hash of each variable that gives the daemon a setting.
	Variables map[string]string `json:"variables"`
}

func offerPath(dir home.Dir) string { return filepath.Join(string(dir), "longrein.restricted") }

// OfferPlace says whether a less restricted caller may replace this daemon.
func OfferPlace(dir home.Dir, replaceable bool) error {
	o := offer{PID: os.Getpid(), Restrictions: inherit.Restrictions(), Variables: settingVariables()}
	if !replaceable || len(o.Restrictions) == 0 {
		if err := os.Remove(offerPath(dir)); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	}
	data, err := json.Marshal(o)
	if err != nil {
		return err
	}
	return os.WriteFile(offerPath(dir), data, 0o600)
}

func settingVariables() map[string]string {
	hashes := map[string]string{}
	for _, setting := range config.All() {
		for _, name := range setting.Variables() {
			if value := os.Getenv(name); value != "" {
				hashes[name] = fmt.Sprintf("%x", sha256.Sum256([]byte(value)))
			}
		}
	}
	return hashes
}

// takeableOffer returns the pid of a daemon that this process would improve on. One
// with settings that this process lacks, such as a provider's key, has to stay. So
// does one that would come back with another database.
func takeableOffer(dir home.Dir) (pid int, ok bool) {
	var o offer
	data, err := os.ReadFile(offerPath(dir))
	if err != nil || json.Unmarshal(data, &o) != nil || !inherit.Freer(inherit.Restrictions(), o.Restrictions) {
		return 0, false
	}
	ours := settingVariables()
	for name, hash := range o.Variables {
		if ours[name] != hash {
			return 0, false
		}
	}
	return o.PID, ours[config.DatabaseURL.Env()] == o.Variables[config.DatabaseURL.Env()]
}

// startsWork reports whether a request may lead to a task's start.
func startsWork(req *http.Request) bool {
	path := req.URL.Path
	endsIn := func(action string) bool { return strings.HasSuffix(path, action) }
	starts := path == "/api/tasks" || path == "/api/routines" ||
		slices.ContainsFunc([]string{"/retry", "/again", "/answer", "/expedite", "/run"}, endsIn)
	return req.Method == http.MethodPost && starts
}

// replace ends a daemon that is more restricted than this process, and starts
// another. It does nothing to one that runs a task or serves a team.
func (t *Transport) replace(ctx context.Context, pid int) error {
	local, err := client.New(client.Options{Transport: t.Passive()})
	if err != nil {
		return err
	}
	return Restart(ctx, t.dir, func() ([]string, error) {
		running, err := local.Daemon(ctx)
		if err != nil {
			return nil, err
		}
		if running.PID != pid || !running.OnDemand || running.URL != "" {
			return nil, errors.New("the daemon is not the one that made the offer, or it serves a team")
		}
		_, err = local.StopDaemon(ctx, api.ShutdownRequest{})
		return nil, err
	})
}
