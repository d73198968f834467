package launch

import (
	"errors"
	"io/fs"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/wire"
)

func TestAnAgentIsToldWhyItCannotReachTheDaemon(t *testing.T) {
	for _, tt := range []struct {
		task  string
		cause error
		told  bool
	}{{"3f9c1a7e", syscall.EROFS, true}, {"3f9c1a7e", syscall.EPERM, true}, {"3f9c1a7e", syscall.ENOSPC, false}, {"", syscall.EPERM, false}} {
		t.Setenv(wire.EnvInsideTask, tt.task)
		err := explainSandbox(&fs.PathError{Op: "open", Path: "spawn.lock", Err: tt.cause})
		if strings.Contains(err.Error(), "may not start tasks") != tt.told || !errors.Is(err, tt.cause) {
			t.Errorf("in task %q, %v gave: %v", tt.task, tt.cause, err)
		}
	}
}

func TestWaitOutlastsASlowRestart(t *testing.T) {
	testkit.Slow(t, "outwaits the patience of a wait")
	dir := home.Dir(t.TempDir())
	daemon := httptest.NewUnstartedServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	defer daemon.Close()
	restarted := make(chan bool, 1)
	err := WithLock(t.Context(), dir.SpawnLock(), func() error {
		go func() { restarted <- NewTransport(dir).restarted(t.Context()) }()
		select {
		case <-restarted:
			return errors.New("the wait gave up during the restart")
		case <-time.After(restartPatience + time.Second):
		}
		_ = daemon.Listener.Close()
		daemon.Listener = testkit.Must(net.Listen("unix", dir.Socket()))
		daemon.Start()
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	testkit.Equal(t, "a daemon answered", testkit.Receive(t, "the wait", restarted), true)
}
