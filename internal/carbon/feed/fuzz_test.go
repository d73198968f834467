package feed

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
)

// echoed stands for a secret that a feed sends back.
const echoed = "s3cr3t"

var fuzzNow = time.Date(2027, 1, 5, 7, 10, 0, 0, time.UTC)

// parser is a feed's reader, with what its slots must be like.
type parser struct {
	parse       func([]byte) ([]api.Slot, error)
	step        time.Duration
	least, most float64
	// expands is how many slots a reply may give beyond one for each of its bytes.
	expands int
}

func (p parser) fuzz(f *testing.F, seeds ...string) {
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	if slots, err := p.parse([]byte(seeds[0])); err != nil || len(slots) == 0 {
		f.Fatalf("the first seed must be a good reply, and gave %v, %v", slots, err)
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		slots, err := p.parse(body)
		if err != nil {
			if strings.Contains(err.Error(), echoed) || slots != nil {
				t.Errorf("a failure gave %v, %v", slots, err)
			}
			return
		}
		if len(slots) > len(body)+p.expands {
			t.Fatalf("%d bytes gave %d slots", len(body), len(slots))
		}
		p.check(t, slots)
		for _, history := range []bool{false, true} {
			if history && p.step != time.Hour { // Only hours are repeated.
				continue
			}
			ahead, err := reading{slots: slots, history: history}.ahead(fuzzNow)
			if err != nil {
				continue
			}
			p.check(t, ahead)
			_, err = json.Marshal(ahead)
			if err != nil || len(ahead) == 0 || !ahead[0].End.After(fuzzNow) || !ahead[len(ahead)-1].Start.Before(fuzzNow.Add(horizon)) {
				t.Errorf("the forecast is %v, %v", ahead, err)
			}
			if history && !slices.ContainsFunc(slots, func(s api.Slot) bool { return s.Start.Before(fuzzNow) }) {
				t.Errorf("hours that have not come were taken for history: %v", slots)
			}
		}
	})
}

func (p parser) check(t *testing.T, slots []api.Slot) {
	for i, s := range slots {
		switch {
		case !(s.Intensity >= p.least && s.Intensity <= p.most) || s.Band != api.BandOf(s.Intensity):
			t.Fatalf("no grid has the intensity of %v", s)
		case s.Start.Location() != time.UTC || !s.Start.Equal(s.Start.Truncate(p.step)) || s.End.Sub(s.Start) != p.step:
			t.Fatalf("%v is not a whole %v in UTC", s, p.step)
		case i > 0 && s.Start.Before(slots[i-1].End):
			t.Fatalf("%v follows %v", s, slots[i-1])
		}
	}
}

func FuzzUK(f *testing.F) {
	parser{parse: parseUK, step: shortSlot, most: maxIntensity}.fuzz(f,
		ukReply(fuzzNow, 3),
		`{"data":[{"from":"2027-01-05T09:10:00+01:00","intensity":{"forecast":1e308}},{"from":"2027-01-05T08:00Z","intensity":{"forecast":null}}]}`,
		`{"data":[{"from":"`+echoed+`"}]}`)
}

func FuzzWattTime(f *testing.F) {
	parser{parse: parseWattTime, step: shortSlot, most: maxIntensity}.fuzz(f,
		`{"data":[{"point_time":"2027-01-05T07:35:00Z","value":900.5},{"point_time":"2027-01-05T02:05:00-05:00","value":0}],"meta":{"units":"lbs_co2_per_mwh"}}`,
		`{"data":[{"forecast":[{"point_time":"2027-01-05T08:00:00Z","value":-1},{"value":3}]}]}`,
		`{"meta":{"units":"`+echoed+`"}}`)
}

func FuzzElectricityMaps(f *testing.F) {
	parse := func(body []byte) ([]api.Slot, error) { return parseElectricityMaps(body, "DE") }
	parser{parse: parse, step: time.Hour, most: maxIntensity}.fuzz(f,
		`{"zone":"DE","history":`+items(minHistoryHours, func(i int) string {
			return fmt.Sprintf(`{"datetime":"2027-01-04T%02d:00:00Z","carbonIntensity":%d}`, i, 300+i)
		})+`}`,
		`{"zone":"de","forecast":[{"datetime":"2027-01-05T08:00:00.000Z","carbonIntensity":41.5},{"carbonIntensity":null}]}`,
		`{"zone":"`+echoed+`","datetime":"2027-01-05T07:00:00Z","carbonIntensity":1}`)
}

// A mix of fuels is no cleaner than the cleanest, and no dirtier than the dirtiest.

func FuzzEIA(f *testing.F) {
	parser{parse: inZone(parseEIA, "ERCO"), step: time.Hour, least: windOnshore, most: coal}.fuzz(f,
		`{"response":{"data":[{"period":"2027-01-05T06","fueltype":"NG","value":"120"},{"period":"2027-01-05T06","fueltype":"WND","value":80.5}]}}`,
		`{"response":{"data":[{"period":"2027-01-05T06","fueltype":"BAT","value":-3},{"period":"2027-01-05T05","fueltype":"COL","value":1e308},{"period":"2027-01-05T04","value":null}]}}`,
		`{"response":{"data":[{"period":"`+echoed+`"}]}}`)
}

func FuzzENTSOE(f *testing.F) {
	reply := func(start, end, resolution, quantity string) string {
		return `<GL_MarketDocument><TimeSeries><curveType>A03</curveType><MktPSRType><psrType>B04</psrType></MktPSRType><Period><timeInterval><start>` + start +
			`</start><end>` + end + `</end></timeInterval><resolution>` + resolution + `</resolution><Point><position>1</position><quantity>` + quantity +
			`</quantity></Point></Period></TimeSeries></GL_MarketDocument>`
	}
	parser{parse: inZone(parseENTSOE, ""), step: time.Hour, least: windOnshore, most: lignite, expands: maxENTSOESteps}.fuzz(f,
		reply("2027-01-04T00:00Z", "2027-01-05T00:00Z", "PT15M", "120"),
		reply("2027-01-04T00:00Z", "2027-01-04T02:00Z", "PT60M", "NaN"),
		reply("2027-01-04T00:00Z", "9999-01-01T00:00Z", "PT1S", "Inf"),
		reply("2037-01-04T00:00Z", "2037-01-05T00:00Z", "PT60M", "120"), // Its history lies ahead.
		`<Acknowledgement_MarketDocument><Reason><text>`+echoed+`</text></Reason></Acknowledgement_MarketDocument>`)
}
