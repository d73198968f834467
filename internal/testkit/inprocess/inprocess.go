// Package inprocess runs a real daemon, on SQLite and with the toy kind, inside a test.
package inprocess

import (
	"context"
	"encoding/json"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/server/daemon"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/queuedb"
	"github.com/longrein/longrein/internal/testkit/toy"
)

// Daemon is a daemon that ends with its test.
type Daemon struct {
	Home home.Dir
	// URL is its address on loopback, where a caller needs a key.
	URL string
	// Socket carries the requests of the local account, and Client makes them.
	Socket http.RoundTripper
	Client *client.Client

	tb testing.TB
}

// Start returns once the daemon serves.
func Start(tb testing.TB) *Daemon {
	tb.Helper()
	d := &Daemon{Home: home.Dir(tb.TempDir()), tb: tb}
	if err := queuedb.Open(tb, "", d.Home.Database()).Close(); err != nil { // The daemon then has nothing to migrate.
		tb.Fatal(err)
	}
	env := map[string]string{"TZ": "UTC"}
	for _, setting := range config.All() { // No test reaches beyond loopback.
		if strings.HasSuffix(setting.Name, ".base_url") || strings.HasSuffix(setting.Name, ".token_url") {
			env[setting.Env()] = "http://127.0.0.1:1"
		}
	}
	ready, done := make(chan struct{}), make(chan error, 1)
	go func() {
		done <- daemon.Run(tb.Context(), daemon.Options{
			Home: d.Home, Getenv: func(name string) string { return env[name] }, Ready: func() { close(ready) },
			Network:   daemon.Network{Listen: "127.0.0.1:0"},
			MoreKinds: []func(kind.Services) kind.Spec{toy.Spec},
		})
	}()
	select {
	case <-ready:
	case err := <-done:
		tb.Fatal(err)
	}
	socket := &http.Transport{DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "unix", d.Home.Socket())
	}}
	tb.Cleanup(func() {
		socket.CloseIdleConnections()
		if err := testkit.Receive(tb, "the daemon to exit", done); err != nil {
			tb.Error(err)
		}
	})
	d.Socket = socket
	d.Client = testkit.Must(client.New(client.Options{Transport: socket}))
	d.URL = testkit.Must(d.Client.Daemon(tb.Context())).URL
	return d
}

// Submit starts a task now or, if delay is not 0, that much later.
func (d *Daemon) Submit(kindName string, input any, delay time.Duration) api.Task {
	d.tb.Helper()
	req := api.SubmitRequest{Kind: kindName, Input: testkit.Must(json.Marshal(input))}
	if delay != 0 {
		req.RunAt = new(time.Now().Add(delay))
	}
	t, _, err := d.Client.Submit(d.tb.Context(), req)
	if err != nil {
		d.tb.Fatal(err)
	}
	return t
}

// Hold starts a toy that runs until it is stopped, and returns once it has said its word.
// Meanwhile other toys wait for its slot.
func (d *Daemon) Hold(word string) api.Task {
	d.tb.Helper()
	id := d.Submit(toy.Name, toy.Input{Word: word, Hold: true}, 0).ID
	testkit.Until(d.tb, "the toy says "+word, func() bool { return d.Get(id).OutputBytes > 0 })
	return d.Get(id)
}

// Finish runs a toy to its end.
func (d *Daemon) Finish(in toy.Input) api.Task {
	d.tb.Helper()
	id := d.Submit(toy.Name, in, 0).ID
	testkit.Until(d.tb, "the toy ends", func() bool { return d.Get(id).FinishedAt != nil })
	return d.Get(id)
}

// Get returns a task as the local account sees it.
func (d *Daemon) Get(id string) api.Task { return testkit.Must(d.Client.Get(d.tb.Context(), id)) }
