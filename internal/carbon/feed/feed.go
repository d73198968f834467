// Package feed gets forecasts of carbon intensity from five grid data services,
// and shares them between all who ask. It never makes data up.
//
// Two of the feeds take their secret in the URL, and any may echo it. So no error
// from this package quotes a URL or any text that a feed sent.
package feed

import (
	"context"
	"net/http"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/carbon/region"
	"github.com/longrein/longrein/internal/config"
)

// horizon is the furthest that any forecast reaches.
const horizon = 72 * time.Hour

// feed is one service.
type feed struct {
	name        string // as in its settings
	title       string
	attribution string
	signal      string
	zone        func(region.Region) string
	baseURL     config.Key[string]
	secrets     []config.Key[string] // at most two
	fetch       func(context.Context, call) (reading, error)
}

// feeds lists the services in the order that they are tried: those that always
// forecast, then one that may, then those that have only history.
func feeds() []feed {
	return []feed{{
		name: "uk", title: "the UK Carbon Intensity API", attribution: "National Energy System Operator, CC BY 4.0", signal: api.SignalAverage,
		zone: func(r region.Region) string { return r.UK }, fetch: fetchUK,
		baseURL: config.UKBaseURL,
	}, {
		name: "watttime", title: "WattTime", attribution: "WattTime", signal: api.SignalMarginal,
		zone: func(r region.Region) string { return r.WattTime }, fetch: fetchWattTime,
		baseURL: config.WattTimeBaseURL, secrets: []config.Key[string]{config.WattTimeUsername, config.WattTimePassword},
	}, {
		name: "electricitymaps", title: "Electricity Maps", attribution: "Electricity Maps", signal: api.SignalAverage,
		zone: func(r region.Region) string { return r.ElectricityMaps }, fetch: fetchElectricityMaps,
		baseURL: config.ElectricityMapsBaseURL, secrets: []config.Key[string]{config.ElectricityMapsAPIKey},
	}, {
		name: "eia", title: "EIA", attribution: "US Energy Information Administration", signal: api.SignalAverage,
		zone: func(r region.Region) string { return r.EIA }, fetch: fetchEIA,
		baseURL: config.EIABaseURL, secrets: []config.Key[string]{config.EIAAPIKey},
	}, {
		name: "entsoe", title: "ENTSO-E", attribution: "ENTSO-E Transparency Platform", signal: api.SignalAverage,
		zone: func(r region.Region) string { return r.ENTSOE }, fetch: fetchENTSOE,
		baseURL: config.ENTSOEBaseURL, secrets: []config.Key[string]{config.ENTSOEAPIKey},
	}}
}

// Covering returns the names of the feeds that cover a region, in the order that
// they are tried.
func Covering(r region.Region) []string {
	var names []string
	for _, f := range feeds() {
		if f.zone(r) != "" {
			names = append(names, f.name)
		}
	}
	return names
}

// target is all that decides a feed's answer. It is the cache's key, so a changed
// setting takes effect at once.
type target struct {
	feed, zone, baseURL string
	secrets             [2]string
}

// target reads the feed's settings, and lists the credentials that are not set.
func (f feed) target(c *config.Config, r region.Region) (t target, unset []string, err error) {
	t = target{feed: f.name, zone: f.zone(r)}
	for i, key := range f.secrets {
		t.secrets[i], err = key.Get(c)
		if err != nil {
			return t, nil, err
		}
		if t.secrets[i] == "" {
			unset = append(unset, key.Name)
		}
	}
	t.baseURL, err = f.baseURL.Get(c)
	return t, unset, err
}

// call is one fetch from a feed.
type call struct {
	target

	client *http.Client
	now    time.Time // in UTC
}

// reading is what a feed knows: slots ahead, or with history set, hours past.
type reading struct {
	slots   []api.Slot
	history bool
}
