package feed

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/config"
)

func levels(slots []api.Slot) []float64 {
	all := make([]float64, len(slots))
	for i, slot := range slots {
		all[i] = slot.Intensity
	}
	return all
}

func TestUK_ReadsPastNewYear(t *testing.T) {
	eve := time.Date(2026, 12, 31, 22, 0, 0, 0, time.UTC)
	r := newRig(t, func(w http.ResponseWriter, req *http.Request) {
		fmt.Fprint(w, map[string]string{
			"/intensity/2026-12-31T22:01Z/fw48h": ukReply(eve, 4),
			"/intensity/2027-01-01T00:01Z/fw48h": ukReply(eve.Add(2*time.Hour), 96),
		}[req.URL.Path])
	})
	r.advance(eve.Sub(noon))
	if f := r.forecast(t, "GB"); len(f.Slots) != 100 {
		t.Errorf("got %d slots, want 100", len(f.Slots))
	}
}

// eiaReply ends 19 hours ago. It is all gas, but for as much wind from 03:00 to 04:00.
func eiaReply(w http.ResponseWriter, req *http.Request) {
	start, _ := time.Parse(eiaLayout, req.FormValue("start"))
	if req.URL.Path != "/v2/electricity/rto/fuel-type-data/data/" || req.FormValue("facets[respondent][]") != "ERCO" || req.FormValue("api_key") != "hush+grid.eia.api_key" {
		w.WriteHeader(http.StatusForbidden)
		return
	}
	fmt.Fprint(w, `{"response":{"data":`+items(int(noon.Sub(start).Hours())-18, func(i int) string {
		end, wind := start.Add(time.Duration(i)*time.Hour), -2
		if end.Hour() == 4 {
			wind = 100
		}
		return fmt.Sprintf(`{"period":%q,"fueltype":"NG","value":"100"},{"period":%[1]q,"fueltype":"WND","value":%d},{"period":%[1]q,"fueltype":"BAT","value":"50"}`,
			end.Format(eiaLayout), wind)
	})+"}}")
}

func TestEIA_LateDataStillCoversTheDay(t *testing.T) {
	f := newRig(t, eiaReply, config.EIAAPIKey).forecast(t, "US-TEX-ERCO")
	if len(f.Slots) != 72 || f.Basis != api.BasisHistory || !strings.Contains(strings.Join(f.Notes, ""), "repeat recent days") {
		t.Fatalf("got %d slots on %s, notes %q", len(f.Slots), f.Basis, f.Notes)
	}
	for _, slot := range f.Slots {
		if want := map[bool]float64{true: 250.5, false: 490}[slot.Start.Hour() == 3]; slot.Intensity != want {
			t.Errorf("%v has %v, want %v", slot.Start, slot.Intensity, want)
		}
	}
}

func TestEIA_HourWithoutItsGasIsNotClean(t *testing.T) {
	slots, err := parseEIA([]byte(`{"response":{"data":`+items(3, func(i int) string {
		return fmt.Sprintf(`{"period":"2026-03-01T0%d","fueltype":"WND","value":"100"},{"period":"2026-03-01T0%[1]d","fueltype":"NG","value":%s}`, i, []string{"100", "100", "null"}[i])
	})+"}}"), "ERCO")
	if got := levels(slots); err != nil || !slices.Equal(got, []float64{250.5, 250.5}) {
		t.Errorf("got %v, %v; want only the two whole hours", got, err)
	}
}

// entsoeSeries covers a day in hours, with 100 MW at each position.
func entsoeSeries(domain, curve, fuel string, positions ...int) string {
	var points strings.Builder
	for _, position := range positions {
		fmt.Fprintf(&points, "<Point><position>%d</position><quantity>100</quantity></Point>", position)
	}
	return fmt.Sprintf(`<TimeSeries><%sBiddingZone_Domain.mRID>X</%[1]sBiddingZone_Domain.mRID><curveType>%s</curveType>
		<MktPSRType><psrType>%s</psrType></MktPSRType><Period><timeInterval><start>2026-03-01T00:00Z</start><end>2026-03-02T00:00Z</end></timeInterval>
		<resolution>PT60M</resolution>%s</Period></TimeSeries>`, domain, curve, fuel, points.String())
}

func TestENTSOE_OmittedPointsRepeat(t *testing.T) {
	r := newRig(t, func(w http.ResponseWriter, req *http.Request) {
		if req.URL.Path != "/api" || req.FormValue("in_Domain") != "10YFI-1--------U" || req.FormValue("securityToken") != "hush+grid.entsoe.api_key" {
			fmt.Fprint(w, `<Acknowledgement_MarketDocument><Reason><code>999</code><text>No matching data found</text></Reason></Acknowledgement_MarketDocument>`)
			return
		}
		fmt.Fprint(w, `<GL_MarketDocument xmlns="urn:x">`, entsoeSeries("in", "A03", "B04", 1), entsoeSeries("in", "A03", "B14", 1, 9),
			entsoeSeries("in", "A01", "B05", 13), entsoeSeries("out", "A03", "B10", 1), "</GL_MarketDocument>")
	}, config.ENTSOEAPIKey)
	want := append([]float64{440.67}, slices.Repeat([]float64{251}, 23)...) // Coal, on curve A01, ran only at noon.
	if got := levels(r.forecast(t, "FI").Slots); !slices.Equal(got[:24], want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if _, err := r.Forecast(t.Context(), "FR"); err == nil || !strings.Contains(err.Error(), "no data") {
		t.Errorf("a refusal with status 200 gave %v", err)
	}
	r.advance(30 * day)
	if _, err := r.Forecast(t.Context(), "FI"); err == nil || !strings.Contains(err.Error(), "no data since 2026-03-02") {
		t.Errorf("month-old history gave %v", err)
	}
}

func electricityMapsReply(zone, list string, from time.Time) string {
	return fmt.Sprintf(`{"zone":%q,%q:%s}`, zone, list, items(24, func(i int) string {
		return fmt.Sprintf(`{"carbonIntensity":%d,"datetime":%q}`, 300+i, from.Add(time.Duration(i)*time.Hour).Format("2006-01-02T15:04:05.000Z"))
	}))
}

func TestElectricityMaps_KeyServesEveryRegion(t *testing.T) {
	r := newRig(t, func(w http.ResponseWriter, req *http.Request) {
		if req.Header.Get("auth-token") != "hush+grid.electricitymaps.api_key" || req.FormValue("disableCallerLookup") != "true" {
			t.Errorf("unexpected request %v", req.URL)
		}
		fmt.Fprint(w, electricityMapsReply(req.FormValue("zone"), "forecast", noon))
	}, config.ElectricityMapsAPIKey, config.WattTimeUsername, config.WattTimePassword, config.EIAAPIKey)
	// WattTime is not asked about these: it has no one region for PJM or Texas.
	for _, region := range []string{"DE", "FR", "US-MIDA-PJM", "US-TEX-ERCO", "JP-TK"} {
		if f := r.forecast(t, region); f.Source != "electricitymaps" || f.Basis != api.BasisForecast || len(f.Slots) != 24 {
			t.Errorf("%s: %d slots from %s, on %s", region, len(f.Slots), f.Source, f.Basis)
		}
	}
}

func TestElectricityMaps_FreePlanRepeatsHistory(t *testing.T) {
	r := newRig(t, func(w http.ResponseWriter, req *http.Request) {
		if req.URL.Path != "/carbon-intensity/history" {
			w.WriteHeader(http.StatusUnauthorized)
		}
		fmt.Fprint(w, electricityMapsReply("DE", "history", noon.Add(-day)))
	}, config.ElectricityMapsAPIKey)
	if f := r.forecast(t, "DE"); f.Basis != api.BasisHistory || len(f.Slots) != 72 || f.Slots[25].Intensity != 301 {
		t.Errorf("got %v on %s", levels(f.Slots), f.Basis)
	}
	if _, err := r.Forecast(t.Context(), "FR"); err == nil || !strings.Contains(err.Error(), "another zone") {
		t.Errorf("Germany's figures for France gave %v", err)
	}
}

func TestNextFeedStandsIn(t *testing.T) {
	f := newRig(t, eiaReply, config.ElectricityMapsAPIKey, config.EIAAPIKey).forecast(t, "ercot")
	if f.Source != "eia" || !strings.Contains(strings.Join(f.Notes, ""), "Electricity Maps refused") {
		t.Errorf("got %s with notes %q", f.Source, f.Notes)
	}
}

func TestWattTime_LogsInAgainAndConverts(t *testing.T) {
	var logins atomic.Int64
	r := newRig(t, func(w http.ResponseWriter, req *http.Request) {
		switch _, password, _ := req.BasicAuth(); {
		case req.URL.Path == "/login" && password == "hush+grid.watttime.password":
			fmt.Fprintf(w, `{"token":"t%d"}`, logins.Add(1))
		case req.Header.Get("Authorization") != "Bearer t2" || req.FormValue("region") != "PJM_DC":
			w.WriteHeader(http.StatusUnauthorized)
		default:
			fmt.Fprintf(w, `{"meta":{"units":"lbs_co2_per_mwh"},"data":%s}`, items(12, func(i int) string {
				return fmt.Sprintf(`{"point_time":"2026-03-02T12:%02d:00+00:00","value":%d}`, 5*i, i/6*1000)
			}))
		}
	}, config.WattTimeUsername, config.WattTimePassword)
	if f := r.forecast(t, "watttime:pjm_dc"); f.Signal != api.SignalMarginal || !slices.Equal(levels(f.Slots), []float64{0, 453.59}) {
		t.Errorf("got %v, %s", levels(f.Slots), f.Signal)
	}
}

func TestElectricityMaps_SandboxIsNoData(t *testing.T) {
	live := electricityMapsReply("US-TEX-ERCO", "forecast", noon)
	for _, body := range []string{
		strings.Replace(live, "{", `{"_disclaimer":"SANDBOX MODE - the data is not accurate",`, 1),
		strings.Replace(live, `"carbonIntensity":310`, `"estimationMethod":"SANDBOX_MODE_DATA","carbonIntensity":310`, 1),
	} {
		serve := func(w http.ResponseWriter, req *http.Request) {
			if strings.HasPrefix(req.URL.Path, "/carbon-intensity") {
				fmt.Fprint(w, body)
			} else {
				eiaReply(w, req)
			}
		}
		if _, err := newRig(t, serve, config.ElectricityMapsAPIKey).Forecast(t.Context(), "ercot"); !strings.Contains(fmt.Sprint(err), "sandbox key") {
			t.Errorf("alone, it gave %v", err)
		}
		if f := newRig(t, serve, config.ElectricityMapsAPIKey, config.EIAAPIKey).forecast(t, "ercot"); f.Source != "eia" {
			t.Errorf("with another feed, got %s", f.Source)
		}
	}
}

func TestEIA_OtherThatIsBatteriesIsLeftOut(t *testing.T) {
	for _, test := range []struct {
		zone  string
		other [2]int
		want  []float64
	}{
		{"CISO", [2]int{0, 100}, []float64{490, 490}},
		{"ERCO", [2]int{-90, 100}, []float64{490, 490}},
		{"ERCO", [2]int{-2, 100}, []float64{490, 595}},
	} {
		slots, err := parseEIA([]byte(`{"response":{"data":`+items(2, func(i int) string {
			return fmt.Sprintf(`{"period":"2026-03-01T0%d","fueltype":"NG","value":100},{"period":"2026-03-01T0%[1]d","fueltype":"OTH","value":%d}`, i, test.other[i])
		})+"}}"), test.zone)
		if got := levels(slots); err != nil || !slices.Equal(got, test.want) {
			t.Errorf("%+v: got %v, %v", test, got, err)
		}
	}
}

func TestENTSOE_KnowsItsGrids(t *testing.T) {
	r := newRig(t, func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, "<GL_MarketDocument>", entsoeSeries("in", "A03", "B20", 1), entsoeSeries("in", "A03", "B14", 1), "</GL_MarketDocument>")
	}, config.ENTSOEAPIKey)
	for region, want := range map[string]float64{"SE3": 135, "FI": 356} {
		if got := r.forecast(t, region).Slots[0].Intensity; got != want {
			t.Errorf("half nuclear and half other in %s: got %v, want %v", region, got, want)
		}
	}
	if _, err := r.Forecast(t.Context(), "NL"); !strings.Contains(fmt.Sprint(err), "Dutch solar") || !strings.Contains(err.Error(), "electricitymaps.api_key") {
		t.Errorf("the Netherlands gave %v", err)
	}
}
