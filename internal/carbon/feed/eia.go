package feed

import (
	"context"
	"encoding/json"
	"net/url"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
)

const (
	eiaLayout = "2006-01-02T15"
	eiaOther  = "OTH"
)

func fetchEIA(ctx context.Context, c call) (reading, error) {
	body, err := c.get(ctx, strings.TrimSuffix(c.baseURL, "/v2")+"/v2/electricity/rto/fuel-type-data/data/", url.Values{
		"api_key": {c.secrets[0]}, "frequency": {"hourly"}, "data[0]": {"value"}, "facets[respondent][]": {c.zone},
		// The data is up to a day late, so ask for a day more than is repeated.
		"start": {c.now.Add(-(repeatedDays + 1) * day).Format(eiaLayout)}, "end": {c.now.Format(eiaLayout)},
		"sort[0][column]": {"period"}, "sort[0][direction]": {"desc"}, "length": {"5000"},
	}, nil)
	if err != nil {
		return reading{}, err
	}
	slots, err := parseEIA(body, c.zone)
	return reading{slots: slots, history: true}, err
}

func parseEIA(body []byte, zone string) ([]api.Slot, error) {
	var reply struct {
		Response struct {
			Data []struct {
				Period, FuelType string
				Value            json.Number // a number, one in a string, or null
			}
		}
	}
	if json.Unmarshal(body, &reply) != nil {
		return nil, errMalformed
	}
	generation := mix{}
	var otherDrawn, otherGiven float64 // the most in any hour
	for _, row := range reply.Response.Data {
		end, err := time.Parse(eiaLayout, row.Period)
		if err != nil {
			return nil, errMalformed
		}
		factor, generates := eiaFactor(row.FuelType)
		megawatts, err := row.Value.Float64()
		if err != nil || !generates {
			continue
		}
		generation.add(fuel{row.FuelType, factor}, end.Add(-time.Hour), megawatts)
		if row.FuelType == eiaOther {
			otherDrawn, otherGiven = max(otherDrawn, -megawatts), max(otherGiven, megawatts)
		}
	}
	// Any operator may count its batteries as "other". No plant draws half as much as it gives.
	if zone == eiaCalifornia || otherDrawn > otherGiven/2 {
		delete(generation, fuel{eiaOther, otherFuel})
	}
	return generation.slots(), nil
}

func eiaFactor(code string) (factor float64, generates bool) {
	switch code {
	case "BAT", "PS", "OES", "UES": // storage
		return 0, false
	case "COL":
		return coal, true
	case "NG":
		return gas, true
	case "OIL":
		return oil, true
	case "NUC":
		return nuclear, true
	case "SUN", "SNB":
		return solar, true
	case "WND", "WNB":
		return windOnshore, true
	case "WAT":
		return hydro, true
	case "GEO":
		return geothermal, true
	}
	return otherFuel, true
}
