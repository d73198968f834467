package feed

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/carbon"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/testkit"
)

var noon = time.Date(2026, 3, 2, 12, 0, 0, 0, time.UTC)

// rig is a service whose every feed is one loopback server, with a clock that tests move.
type rig struct {
	*Service

	env      map[string]string
	logged   bytes.Buffer
	requests atomic.Int64
	elapsed  atomic.Int64
}

func newRig(t *testing.T, handler http.HandlerFunc, secrets ...config.Key[string]) *rig {
	t.Helper()
	r := &rig{env: map[string]string{"TZ": "UTC"}}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		r.requests.Add(1)
		handler(w, req)
	}))
	t.Cleanup(server.Close)
	for _, f := range feeds() {
		r.env[f.baseURL.Env()] = server.URL
	}
	for _, key := range secrets {
		r.env[key.Env()] = "hush+" + key.Name
	}
	getenv := func(name string) string { return r.env[name] }
	r.Service = New(Options{
		Config: config.New(home.Dir(t.TempDir()), getenv), Getenv: getenv, Log: slog.New(slog.NewTextHandler(&r.logged, nil)),
		Now: func() time.Time { return noon.Add(time.Duration(r.elapsed.Load())) },
	})
	r.patience = time.Minute
	t.Cleanup(r.Close)
	return r
}

func (r *rig) advance(d time.Duration) { r.elapsed.Add(int64(d)) }

func (r *rig) forecast(t *testing.T, region string) api.Forecast {
	t.Helper()
	f, err := r.Forecast(t.Context(), region)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func (r *rig) plan(t *testing.T, region, seed string) (carbon.Choice, *api.Forecast) {
	t.Helper()
	choice, f, err := r.Plan(t.Context(), region, carbon.Request{Now: r.clock(), Deadline: r.clock().Add(day), Need: time.Minute, Seed: seed})
	if err != nil {
		t.Error(err)
	}
	return choice, f
}

// items joins n JSON values.
func items(n int, item func(i int) string) string {
	all := make([]string, n)
	for i := range all {
		all[i] = item(i)
	}
	return "[" + strings.Join(all, ",") + "]"
}

// ukReply is 200 g/kWh, but for 80 in the eleventh half hour.
func ukReply(from time.Time, periods int) string {
	return `{"data":` + items(periods, func(i int) string {
		level := 200
		if i == 10 {
			level = 80
		}
		return fmt.Sprintf(`{"from":%q,"intensity":{"forecast":%d,"actual":null}}`, from.Add(time.Duration(i)*shortSlot).Format(minuteLayout), level)
	}) + "}"
}

func reply(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	}
}

func TestManyPlansMakeOneRequest(t *testing.T) {
	for _, status := range []int{http.StatusOK, http.StatusInternalServerError} {
		r := newRig(t, reply(status, ukReply(noon, 96)))
		var wg sync.WaitGroup
		for worker := range 100 {
			wg.Go(func() {
				for i := range 50 {
					choice, _ := r.plan(t, []string{"GB", "gb", "uk"}[i%3], strconv.Itoa(50*worker+i))
					if waits := choice.Start.Truncate(shortSlot).Equal(noon.Add(5 * time.Hour)); waits != (status == http.StatusOK) {
						t.Errorf("with HTTP %d, the start is %v", status, choice.Start)
					}
				}
			})
		}
		wg.Wait()
		if got := r.requests.Load(); got != 1 {
			t.Errorf("with HTTP %d, 5,000 plans made %d requests", status, got)
		}
	}
}

func TestBadFeedMeansRunNow(t *testing.T) {
	for name, tt := range map[string]struct {
		handler http.HandlerFunc
		why     string
	}{
		"error":      {reply(500, `{"error":{"code":"500"}}`), "HTTP 500"},
		"rate limit": {reply(429, ""), "limiting requests"},
		"no body":    {reply(200, ""), "no data"},
		"null":       {reply(200, "null"), "no data"},
		"no periods": {reply(200, `{"data":[]}`), "no data"},
		"only holes": {reply(200, `{"data":[{"from":"2026-03-02T12:00Z","intensity":{"forecast":null}},{"from":"2026-03-02T12:30Z","intensity":{"forecast":0}}]}`), "no data"},
		"web page":   {reply(200, "<html>"), "cannot be read"},
		"cut short":  {reply(200, ukReply(noon, 96)[:500]), "cannot be read"},
		"old":        {reply(200, ukReply(noon.Add(-3*day), 96)), "does not cover"},
		"huge":       {reply(200, strings.Repeat(" ", maxReplyBytes+1)), "over 16 MiB"},
		"hangs up":   {func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }, "whole HTTP reply"},
		"redirect":   {http.RedirectHandler("/elsewhere", http.StatusFound).ServeHTTP, "HTTP 302"},
	} {
		t.Run(name, func(t *testing.T) {
			choice, f := newRig(t, tt.handler).plan(t, "GB", "")
			if !choice.AtOnce || f != nil || choice.Slot != nil || !strings.Contains(choice.Reason, tt.why) {
				t.Errorf("got %+v and forecast %v; want a start now because of %q", choice, f, tt.why)
			}
		})
	}
}

func TestSlowFeedIsUsedOnceItAnswers(t *testing.T) {
	release := make(chan struct{})
	r := newRig(t, func(w http.ResponseWriter, _ *http.Request) {
		<-release
		fmt.Fprint(w, ukReply(noon, 96))
	})
	r.patience = time.Millisecond
	for range 100 {
		if choice, _ := r.plan(t, "GB", ""); !choice.AtOnce || !strings.Contains(choice.Reason, "did not answer in time") {
			t.Errorf("while the feed is silent, got %+v", choice)
		}
	}
	close(release)
	r.fetches.Wait()
	if choice, _ := r.plan(t, "GB", ""); choice.AtOnce || r.requests.Load() != 1 {
		t.Errorf("after %d requests, got %+v; want a later start from one", r.requests.Load(), choice)
	}
}

func TestCallerWhoLeavesSpoilsNothing(t *testing.T) {
	ctx, leave := context.WithCancel(t.Context())
	release := make(chan struct{})
	r := newRig(t, func(w http.ResponseWriter, _ *http.Request) {
		leave()
		<-release
		fmt.Fprint(w, ukReply(noon, 96))
	})
	if _, err := r.Forecast(ctx, "GB"); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
	close(release)
	if f := r.forecast(t, "GB"); len(f.Slots) != 96 || r.requests.Load() != 1 {
		t.Errorf("got %d slots from %d requests, want 96 from 1", len(f.Slots), r.requests.Load())
	}
}

func TestCachedForecastOutlastsAShortOutage(t *testing.T) {
	var status atomic.Int64
	status.Store(http.StatusOK)
	r := newRig(t, func(w http.ResponseWriter, req *http.Request) { reply(int(status.Load()), ukReply(noon, 96))(w, req) })
	r.forecast(t, "GB")

	status.Store(http.StatusServiceUnavailable)
	r.advance(time.Hour)
	if f := r.forecast(t, "GB"); len(f.Slots) != 94 || !f.FetchedAt.Equal(noon) || !strings.Contains(strings.Join(f.Notes, ""), "fetched 1h ago") {
		t.Errorf("an hour on: %d slots, fetched at %v, notes %q", len(f.Slots), f.FetchedAt, f.Notes)
	}
	r.advance(maxAge)
	if _, err := r.Forecast(t.Context(), "GB"); api.CodeOf(err) != api.CodeUnavailable {
		t.Errorf("seven hours on: got %v, want no forecast", err)
	}
	status.Store(http.StatusOK)
	r.advance(retryAfter)
	if f := r.forecast(t, "GB"); len(f.Notes) > 0 || r.requests.Load() != 4 {
		t.Errorf("once it is back: notes %q after %d requests", f.Notes, r.requests.Load())
	}
}

func TestSecretsStayOutOfErrorsAndTheLog(t *testing.T) {
	echo := func(req *http.Request) string { return fmt.Sprint(req.URL, req.Header) }
	for name, handler := range map[string]http.HandlerFunc{
		"in a refusal": func(w http.ResponseWriter, req *http.Request) { reply(403, echo(req))(w, req) },
		"in a success": func(w http.ResponseWriter, req *http.Request) {
			fmt.Fprintf(w, `{"token":"hush","zone":%q,"carbonIntensity":1,"meta":{"units":%[1]q},"response":{"data":[{"period":%[1]q}]}}`, echo(req))
		},
		"in place of HTTP": func(w http.ResponseWriter, req *http.Request) {
			conn, _, _ := http.NewResponseController(w).Hijack()
			fmt.Fprintf(conn, "%s\r\n\r\n", echo(req))
			conn.Close()
		},
		"in the URL of a server that is down": nil,
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, handler, config.WattTimeUsername, config.WattTimePassword, config.ElectricityMapsAPIKey, config.EIAAPIKey, config.ENTSOEAPIKey)
			if handler == nil {
				down := testkit.RefusingURL(t)
				for _, f := range feeds() {
					r.env[f.baseURL.Env()] = down
				}
			}
			_, us := r.Forecast(t.Context(), "US-CAL-CISO")
			_, eu := r.Forecast(t.Context(), "DE")
			said := fmt.Sprint(us, eu, r.logged.String())
			if strings.Contains(said, "hush") || strings.Contains(said, "Basic") || strings.Count(said, "a grid feed failed") != 5 {
				t.Errorf("want five failures and no secret, got: %s", said)
			}
		})
	}
}

func TestDefaultRegion(t *testing.T) {
	r := newRig(t, reply(200, ukReply(noon, 96)))
	r.env["TZ"] = "Asia/Kolkata"
	if choice, _ := r.plan(t, "", ""); !choice.AtOnce || !strings.Contains(choice.Reason, "Asia/Kolkata") || r.requests.Load() != 0 {
		t.Errorf("a zone with no region gave %+v, and %d requests", choice, r.requests.Load())
	}
	r.env["TZ"] = "Europe/London"
	if f := r.forecast(t, ""); f.Region != "GB" || !strings.Contains(strings.Join(f.Notes, ""), "guess") {
		t.Errorf("London gave %s with notes %q", f.Region, f.Notes)
	}
	r.env[config.Region.Env()] = "de"
	if choice, _ := r.plan(t, "", ""); !choice.AtOnce || !strings.Contains(choice.Reason, "grid.entsoe.api_key") {
		t.Errorf("the setting de, with no key, gave %+v", choice)
	}
	if _, _, err := r.Plan(t.Context(), "US-CAL-CSIO", carbon.Request{}); api.CodeOf(err) != api.CodeInvalid {
		t.Errorf("a typo gave %v, want it refused", err)
	}
}
