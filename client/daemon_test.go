//go:build unix

package client_test

import (
	"context"
	"errors"
	"log"
	"os"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/server/daemon"
	"github.com/longrein/longrein/internal/testkit"
)

// TestMain serves a real daemon in a scratch home, which a client with no options reaches.
func TestMain(m *testing.M) {
	dir := testkit.Must(os.MkdirTemp("", "longrein-client"))
	os.Clearenv()
	if err := errors.Join(os.Setenv("HOME", dir), os.Setenv("PATH", "/usr/bin:/bin")); err != nil {
		log.Fatal(err)
	}
	ctx, stop := context.WithCancel(context.Background())
	ready, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		if err := daemon.Run(ctx, daemon.Options{Home: testkit.Must(home.Find()), Getenv: loopbackOnly, Ready: func() { close(ready) }}); err != nil {
			log.Fatal(err)
		}
	}()
	<-ready
	code := m.Run()
	stop()
	<-stopped
	_ = os.RemoveAll(dir)
	os.Exit(code)
}

func loopbackOnly(name string) string {
	if strings.HasSuffix(name, "_BASE_URL") || strings.HasSuffix(name, "_TOKEN_URL") {
		return "http://127.0.0.1:1"
	}
	return os.Getenv(name)
}

func connect(t *testing.T, opts client.Options) *client.Client {
	c := testkit.Must(client.New(opts))
	t.Cleanup(c.Close)
	return c
}

func command(argv ...string) api.SubmitRequest {
	return testkit.Must(client.NewRequest(api.KindCommand, api.CommandInput{Argv: argv, Cwd: "/"}))
}

func TestSubmitSaysWhetherItMadeTheTask(t *testing.T) {
	c, req := connect(t, client.Options{}), command("echo", "hello")
	req.IdempotencyKey = t.TempDir()
	first, created, err := c.Submit(t.Context(), req)
	testkit.Equal(t, "the first was created", testkit.Must(created, err), true)
	second, created, err := c.Submit(t.Context(), req)
	testkit.Equal(t, "the second was created", testkit.Must(created, err), false)
	testkit.Equal(t, "the second's id", second.ID, first.ID)

	ended := testkit.Must(c.Wait(t.Context(), api.WaitRequest{IDs: []string{first.ShortID}}))
	testkit.Equal(t, "its status", ended.Tasks[0].Status, api.Completed)
	testkit.Equal(t, "its output", testkit.Must(c.Output(t.Context(), first.ID, api.OutputRequest{Offset: 1})).Text, "ello\n")
}

func TestFollowGoesOnAfterTheLastEventSeen(t *testing.T) {
	c := connect(t, client.Options{})
	task, _, err := c.Submit(t.Context(), command("true"))
	testkit.Must(c.Wait(t.Context(), api.WaitRequest{IDs: []string{testkit.Must(task, err).ID}}))
	history := testkit.Must(c.Events(t.Context(), task.ID))

	var followed []api.Event
	for event, err := range c.Follow(t.Context(), history[0].ID) {
		followed = append(followed, testkit.Must(event, err))
		if len(followed) == len(history)-1 {
			break
		}
	}
	testkit.Equal(t, "the events", followed, history[1:])
}

func TestIDNeverNamesAnotherRoute(t *testing.T) {
	c := connect(t, client.Options{})
	for _, id := range []string{"", ".", "..", "../daemon", "../../healthz", "?limit=1", "#"} {
		if _, err := c.Get(t.Context(), id); api.CodeOf(err) != api.CodeNotFound && api.CodeOf(err) != api.CodeInvalid {
			t.Errorf("the id %q gave %v", id, err)
		}
	}
}

func TestInLeavesTheFirstClientWhereItWas(t *testing.T) {
	c := connect(t, client.Options{})
	testkit.Must(c.CreateOrganization(t.Context(), "a+b"))
	testkit.Equal(t, "the new client's workspace", testkit.Must(c.In("a+b").Me(t.Context())).Workspace.Name, "a+b")
	testkit.Equal(t, "the first client's", testkit.Must(c.Me(t.Context())).Workspace.Name, "local")
}

func TestEmptyHomeHasNoDaemon(t *testing.T) {
	dir := t.TempDir()
	if _, err := connect(t, client.Options{Home: dir}).Daemon(t.Context()); !errors.Is(err, client.ErrNoDaemon) {
		t.Errorf("got %v", err)
	}
	testkit.Equal(t, "the files that it made", len(testkit.Must(os.ReadDir(dir))), 0)
}
