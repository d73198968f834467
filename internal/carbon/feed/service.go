package feed

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/carbon"
	"github.com/longrein/longrein/internal/carbon/region"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/text/when"
)

const defaultHours = 24

// Options configures a [Service].
type Options struct {
	Config *config.Config
	Getenv func(string) string // for TZ
	Log    *slog.Logger        // nil for none
	Now    func() time.Time    // time.Now by default
}

// Service hands out forecasts. However many ask, it fetches a region once in
// [Refresh]. It is safe for concurrent use.
type Service struct {
	config   *config.Config
	getenv   func(string) string
	log      *slog.Logger
	now      func() time.Time
	client   *http.Client
	patience time.Duration
	life     context.Context
	end      context.CancelFunc
	fetches  sync.WaitGroup

	mu      sync.Mutex
	entries map[target]*entry
}

// New returns a service. It fetches nothing until it is asked.
func New(opts Options) *Service {
	s := &Service{
		config: opts.Config, getenv: opts.Getenv, log: cmp.Or(opts.Log, slog.New(slog.DiscardHandler)), now: opts.Now,
		client: newHTTPClient(), patience: patience, entries: map[target]*entry{},
	}
	if s.now == nil {
		s.now = time.Now
	}
	s.life, s.end = context.WithCancel(context.Background())
	return s
}

// Close ends the fetches under way, and no more start.
func (s *Service) Close() {
	s.mu.Lock()
	s.end()
	s.mu.Unlock()
	s.fetches.Wait()
}

// clock returns the wall clock's time, by which forecasts age while the machine sleeps.
func (s *Service) clock() time.Time { return s.now().Round(0).UTC() }

// Forecast returns all that is known of the hours ahead, from the first feed that
// has real data. An empty name means the region setting, or else the time zone.
//
// The error's code is [api.CodeInvalid] if there is no such region or no default,
// and [api.CodeUnavailable] if no feed has data. Either message says why.
func (s *Service) Forecast(ctx context.Context, name string) (api.Forecast, error) {
	r, notes, err := s.region(name)
	if err != nil {
		return api.Forecast{}, err
	}
	var failures, keys []string
	for _, f := range feeds() {
		if f.zone(r) == "" {
			continue
		}
		t, unset, err := f.target(s.config, r)
		if len(unset) > 0 {
			keys = append(keys, strings.Join(unset, " and "))
			continue
		}
		if err != nil {
			return api.Forecast{}, err
		}
		known, err := s.latest(ctx, f, t)
		if err != nil {
			return api.Forecast{}, err
		}
		if forecast, ok := f.forecast(r, known, s.clock()); ok {
			for _, failure := range failures {
				notes = append(notes, "This is not the first choice of feed: "+failure+".")
			}
			forecast.Notes = append(forecast.Notes, notes...)
			return forecast, nil
		}
		failures = append(failures, f.title+" "+cmp.Or(known.err, errEmpty).Error())
	}
	if len(failures) > 0 {
		return api.Forecast{}, refuse.With(api.CodeUnavailable, "there is no forecast for %s: %s", r.Code, strings.Join(failures, "; "))
	}
	noKey := refuse.With(api.CodeUnavailable, `there is no forecast for %s: its feeds need credentials; set %s with "longrein config set KEY -"`,
		r.Code, strings.Join(keys, ", or "))
	if r.Caveat != "" {
		noKey.Message += ". " + r.Caveat
	}
	noKey.Retryable = false
	return api.Forecast{}, noKey
}

// region also returns a note if the region is a guess.
func (s *Service) region(name string) (r region.Region, notes []string, err error) {
	if strings.TrimSpace(name) == "" {
		name, err = config.Region.Get(s.config)
		if err != nil {
			return r, nil, err
		}
	}
	if name != "" {
		r, err = region.Parse(name)
		if err != nil {
			return r, nil, refuse.Invalid("region", "%v", err)
		}
		return r, nil, nil
	}
	const mend = `run "longrein config set region CODE"`
	zone := when.LocalZone(s.getenv)
	r, ok := region.OfTimeZone(zone)
	if !ok {
		return r, nil, refuse.With(api.CodeInvalid, "no region is set, and the time zone (%.64s) does not tell which grid this is; name a region, or %s",
			cmp.Or(zone, "unknown"), mend)
	}
	return r, []string{fmt.Sprintf("The region is a guess from the time zone %s; if it is wrong, %s.", zone, mend)}, nil
}

// forecast reports false if what is known is too old to plan on.
func (f feed) forecast(r region.Region, known snapshot, now time.Time) (api.Forecast, bool) {
	forecast := api.Forecast{
		Region: r.Code, RegionName: r.Name, Source: f.name, Attribution: f.attribution, Signal: f.signal, Basis: api.BasisForecast,
		FetchedAt: known.fetchedAt.Truncate(time.Second), Slots: between(known.slots, now, now.Add(horizon)),
	}
	age := now.Sub(known.fetchedAt)
	if known.history {
		forecast.Basis = api.BasisHistory
		forecast.Notes = append(forecast.Notes, f.title+" gives only history, so these figures repeat recent days.")
	}
	if known.err != nil {
		forecast.Notes = append(forecast.Notes, fmt.Sprintf("This was fetched %s ago, and since then %s %v.", when.Short(age), f.title, known.err))
	}
	return forecast, len(forecast.Slots) > 0 && age <= maxAge
}

// Outlook is [Service.Forecast] cut to the hours asked for, with its extremes.
func (s *Service) Outlook(ctx context.Context, req api.ForecastRequest) (api.ForecastReply, error) {
	f, err := s.Forecast(ctx, req.Region)
	if err != nil {
		return api.ForecastReply{}, err
	}
	// The current slot counts in full, so that 24 hours are 24 hourly slots.
	now, hours := s.clock(), cmp.Or(req.Hours, defaultHours)
	from := now.Truncate(f.Slots[0].End.Sub(f.Slots[0].Start))
	f.Slots = between(f.Slots, from, from.Add(time.Duration(hours)*time.Hour))
	if len(f.Slots) == 0 {
		return api.ForecastReply{}, refuse.With(api.CodeUnavailable, "the forecast for %s has nothing for the next %d h; ask for more hours", f.Region, hours)
	}
	byIntensity := func(a, b api.Slot) int { return cmp.Compare(a.Intensity, b.Intensity) }
	return api.ForecastReply{Forecast: f, Cleanest: slices.MinFunc(f.Slots, byIntensity), Dirtiest: slices.MaxFunc(f.Slots, byIntensity)}, nil
}

// Plan chooses a start on the region's forecast, and returns that too. Without a
// forecast, which is then nil, the work starts as soon as it may and the reason
// says why. The only errors are ctx's, and a name that is no region.
func (s *Service) Plan(ctx context.Context, name string, req carbon.Request) (carbon.Choice, *api.Forecast, error) {
	if strings.TrimSpace(name) != "" {
		if _, _, err := s.region(name); err != nil {
			return carbon.Choice{}, nil, err
		}
	}
	f, err := s.Forecast(ctx, name)
	switch {
	case err == nil:
		return carbon.Choose(f, req), &f, nil
	case ctx.Err() != nil:
		return carbon.Choice{}, nil, ctx.Err()
	}
	return carbon.Unplanned(req, strings.TrimSuffix(err.Error(), ".")), nil, nil
}
