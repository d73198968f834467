package feed

import (
	"errors"
	"math"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit/recorded"
)

func inZone(parse func([]byte, string) ([]api.Slot, error), zone string) func([]byte) ([]api.Slot, error) {
	return func(body []byte) ([]api.Slot, error) { return parse(body, zone) }
}

func TestRecordedReplies(t *testing.T) {
	tests := []struct {
		file        string
		parse       func([]byte) ([]api.Slot, error)
		slots       int
		start       string
		step        time.Duration
		first, mean float64
	}{
		{"uk_national_fw48h_2023-03-15T1201Z.json", parseUK, 96, "2023-03-15T12:00Z", shortSlot, 226, 125.42},
		{"electricitymaps_history_DE.json", inZone(parseElectricityMaps, "DE"), 24, "2024-03-05T20:00Z", time.Hour, 599, 599.96},
		{"electricitymaps_latest_US-CAR-DUK.json", inZone(parseElectricityMaps, "US-CAR-DUK"), 1, "2024-03-06T19:00Z", time.Hour, 216, 216},
		{"watttime_forecast_historical.json", parseWattTime, 17, "2024-03-05T00:00Z", shortSlot, 353.64, 369.62},
		{"eia_fuel_type_with_null.json", inZone(parseEIA, "ERCO"), 1, "2022-10-31T11:00Z", time.Hour, 490, 490},
		{"entsoe_A75_FI_curveA03.xml", inZone(parseENTSOE, ""), 72, "2025-10-21T12:00Z", time.Hour, 53.31, 59.15},
		{"entsoe_A75_LU_curveA01.xml", inZone(parseENTSOE, ""), 72, "2024-05-21T10:00Z", time.Hour, 178.79, 189.76},
	}
	for _, tt := range tests {
		t.Run(tt.file, func(t *testing.T) {
			slots, err := tt.parse(recorded.File(t, "grid/responses/"+tt.file))
			if err != nil || len(slots) != tt.slots {
				t.Fatalf("got %d slots, %v; want %d", len(slots), err, tt.slots)
			}
			var all mean
			for _, slot := range slots {
				all = all.with(slot.Intensity)
			}
			first := slots[0]
			if first.Start.Format(minuteLayout) != tt.start || first.End.Sub(first.Start) != tt.step {
				t.Errorf("first slot = %v, want %v from %s", first, tt.step, tt.start)
			}
			if math.Abs(first.Intensity-tt.first) > 0.011 || math.Abs(all.value()-tt.mean) > 0.011 {
				t.Errorf("first = %v, mean = %v; want %v and %v", first.Intensity, all.value(), tt.first, tt.mean)
			}
		})
	}
}

// The UK's table of fuel factors has the same envelope as a forecast.
func TestRecordedFactorsAreNoForecast(t *testing.T) {
	if slots, err := parseUK(recorded.File(t, "grid/responses/uk_intensity_factors.json")); !errors.Is(err, errMalformed) {
		t.Errorf("got %v, %v; want %v", slots, err, errMalformed)
	}
}
