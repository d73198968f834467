package feed

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/config"
)

var errSandbox = errors.New("sent made-up figures, as it does for a sandbox key; put a live key in " + config.ElectricityMapsAPIKey.Name)

func fetchElectricityMaps(ctx context.Context, c call) (reading, error) {
	ask := func(path string, query url.Values) ([]api.Slot, error) {
		// By default, a zone that it does not know is answered for the caller's address.
		all := url.Values{"zone": {c.zone}, "disableCallerLookup": {"true"}}
		maps.Copy(all, query)
		body, err := c.get(ctx, c.baseURL+"/carbon-intensity/"+path, all, map[string]string{"auth-token": c.secrets[0]})
		if err != nil {
			return nil, err
		}
		return parseElectricityMaps(body, c.zone)
	}
	// A plan may have the longest forecast, only the default one, or none.
	slots, err := ask("forecast", url.Values{"horizonHours": {"72"}})
	if outsidePlan(err) {
		slots, err = ask("forecast", nil)
	}
	if outsidePlan(err) {
		slots, err = ask("history", nil)
		return reading{slots: slots, history: true}, err
	}
	return reading{slots: slots}, err
}

func outsidePlan(err error) bool {
	status, _ := errors.AsType[statusError](err)
	return status >= http.StatusBadRequest && status <= http.StatusNotFound
}

// parseElectricityMaps reads a reply of forecast, history or latest.
func parseElectricityMaps(body []byte, zone string) ([]api.Slot, error) {
	type point struct {
		Datetime         time.Time
		CarbonIntensity  *float64
		EstimationMethod string
	}
	var reply struct {
		point

		Zone              string
		Disclaimer        string `json:"_disclaimer"`
		Forecast, History []point
	}
	if json.Unmarshal(body, &reply) != nil {
		return nil, errMalformed
	}
	if strings.Contains(strings.ToUpper(reply.Disclaimer), "SANDBOX") {
		return nil, errSandbox
	}
	hours := newSeries(time.Hour)
	for _, p := range slices.Concat(reply.Forecast, reply.History, []point{reply.point}) {
		if strings.Contains(strings.ToUpper(p.EstimationMethod), "SANDBOX") {
			return nil, errSandbox
		}
		if p.CarbonIntensity != nil {
			hours.add(p.Datetime, *p.CarbonIntensity)
		}
	}
	slots := hours.slots()
	if len(slots) > 0 && !strings.EqualFold(reply.Zone, zone) {
		return nil, errors.New("answered for another zone than " + zone)
	}
	return slots, nil
}
