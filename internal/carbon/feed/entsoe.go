package feed

import (
	"context"
	"encoding/xml"
	"errors"
	"net/url"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
)

const (
	entsoeLayout  = "200601021504"
	entsoeStorage = "B25"
	// entsoeRepeats is the type of curve that leaves out a point equal to the one before.
	entsoeRepeats = "A03"
	// maxENTSOESteps bounds what a reply's periods may expand to. Four days of
	// every fuel are under 10,000.
	maxENTSOESteps = 200_000
)

func fetchENTSOE(ctx context.Context, c call) (reading, error) {
	end := c.now.Truncate(time.Hour)
	body, err := c.get(ctx, strings.TrimSuffix(c.baseURL, "/api")+"/api", url.Values{
		"securityToken": {c.secrets[0]}, "documentType": {"A75"}, "processType": {"A16"}, "in_Domain": {c.zone},
		"periodStart": {end.Add(-(repeatedDays + 1) * day).Format(entsoeLayout)}, "periodEnd": {end.Format(entsoeLayout)},
	}, nil)
	if err != nil {
		return reading{}, err
	}
	slots, err := parseENTSOE(body, c.zone)
	return reading{slots: slots, history: true}, err
}

type entsoePeriod struct {
	Start      string `xml:"timeInterval>start"`
	End        string `xml:"timeInterval>end"`
	Resolution string `xml:"resolution"`
	Points     []struct {
		Position int     `xml:"position"`
		Quantity float64 `xml:"quantity"`
	} `xml:"Point"`
}

func parseENTSOE(body []byte, zone string) ([]api.Slot, error) {
	var reply struct {
		XMLName xml.Name
		Reason  string `xml:"Reason>text"`
		Series  []struct {
			Consumer *string        `xml:"outBiddingZone_Domain.mRID"`
			Curve    string         `xml:"curveType"`
			Fuel     string         `xml:"MktPSRType>psrType"`
			Periods  []entsoePeriod `xml:"Period"`
		} `xml:"TimeSeries"`
	}
	err := xml.Unmarshal(body, &reply)
	switch root := reply.XMLName.Local; {
	case strings.Contains(reply.Reason, "No matching data"):
		return nil, errEmpty
	case root == "Acknowledgement_MarketDocument": // A refusal can come with status 200.
		return nil, errors.New("refused the request")
	case err != nil || root != "GL_MarketDocument":
		return nil, errMalformed
	}

	generation, steps := mix{}, 0
	for _, s := range reply.Series {
		if s.Consumer != nil || s.Fuel == entsoeStorage {
			continue
		}
		for _, period := range s.Periods {
			n, err := period.addTo(generation, fuel{s.Fuel, entsoeFactor(s.Fuel, zone)}, s.Curve == entsoeRepeats)
			steps += n
			if err != nil || steps > maxENTSOESteps {
				return nil, errMalformed
			}
		}
	}
	return generation.slots(), nil
}

// addTo returns how many steps the period has.
func (p entsoePeriod) addTo(generation mix, f fuel, repeats bool) (int, error) {
	start, startErr := parseTime(p.Start)
	end, endErr := parseTime(p.End)
	step, stepErr := time.ParseDuration(strings.ToLower(strings.TrimPrefix(p.Resolution, "PT")))
	if errors.Join(startErr, endErr, stepErr) != nil || step <= 0 || end.Before(start) || end.Sub(start)/step > maxENTSOESteps {
		return 0, errMalformed
	}
	listed := map[int]float64{}
	for _, point := range p.Points {
		listed[point.Position] = point.Quantity
	}
	steps := int(end.Sub(start) / step)
	var megawatts float64
	var known bool
	for i := range steps {
		if quantity, ok := listed[i+1]; ok || !repeats {
			megawatts, known = quantity, ok
		}
		if known {
			generation.add(f, start.Add(time.Duration(i)*step), megawatts)
		}
	}
	return steps, nil
}

func entsoeFactor(code, zone string) float64 {
	switch code {
	case "B01", "B15":
		return biomass
	case "B02":
		return lignite
	case "B03", "B04":
		return gas
	case "B05":
		return coal
	case "B06":
		return oil
	case "B07", "B08":
		return peat
	case "B09":
		return geothermal
	case "B10", "B11", "B12":
		return hydro
	case "B13":
		return marine
	case "B14":
		return nuclear
	case "B16":
		return solar
	case "B18":
		return windOffshore
	case "B19":
		return windOnshore
	case "B20":
		if zone == entsoeSE3 {
			return swedishOther
		}
	}
	return otherFuel
}
