package daemon_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/server/daemon"
)

func TestForecastRoute(t *testing.T) {
	start := time.Now().UTC().Truncate(30 * time.Minute)
	uk := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		var periods []string
		for i := range 96 {
			from := start.Add(time.Duration(i) * 30 * time.Minute).Format("2006-01-02T15:04Z")
			periods = append(periods, fmt.Sprintf(`{"from":%q,"intensity":{"forecast":%d}}`, from, 300-i))
		}
		fmt.Fprintf(w, `{"data":[%s]}`, strings.Join(periods, ","))
	}))
	defer uk.Close()

	dir, ready, done := t.TempDir(), make(chan struct{}), make(chan error, 1)
	env := map[string]string{"TZ": "UTC", "LONGREIN_GRID_UK_BASE_URL": uk.URL}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	go func() {
		done <- daemon.Run(ctx, daemon.Options{Home: home.Dir(dir), Getenv: func(name string) string { return env[name] }, Ready: func() { close(ready) }})
	}()
	select {
	case <-ready:
	case err := <-done:
		t.Fatal(err)
	}
	defer func() {
		stop()
		if err := <-done; err != nil {
			t.Error(err)
		}
	}()
	c, err := client.New(client.Options{Home: dir})
	if err != nil {
		t.Fatal(err)
	}
	defer c.Close()

	for hours, want := range map[int]int{0: 48, 3: 6} {
		reply, err := c.Forecast(ctx, api.ForecastRequest{Region: "gb", Hours: hours})
		if slots := reply.Forecast.Slots; err != nil || len(slots) != want || reply.Cleanest != slots[want-1] || reply.Dirtiest != slots[0] {
			t.Errorf("hours=%d gave %+v, %v; want %d slots, the last the cleanest", hours, reply, err, want)
		}
	}
	for req, want := range map[api.ForecastRequest]api.Code{
		{Region: "GB", Hours: 73}: api.CodeInvalid,
		{Region: "Atlantis"}:      api.CodeInvalid,
		{}:                        api.CodeInvalid,     // UTC is not Britain.
		{Region: "DE"}:            api.CodeUnavailable, // There is no key.
	} {
		if _, err := c.Forecast(ctx, req); api.CodeOf(err) != want {
			t.Errorf("%+v gave %v, want %s", req, err, want)
		}
	}
}
