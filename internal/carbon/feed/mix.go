package feed

import (
	"maps"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
)

// Lifecycle emissions in g/kWh, as ebb-ai uses them. It cites IPCC AR5 WG III
// Annex III, but those marked seem to be its own estimates.
const (
	coal         = 820
	lignite      = 1050 // estimate
	gas          = 490
	oil          = 740  // estimate
	peat         = 1000 // estimate
	nuclear      = 12
	solar        = 48
	windOnshore  = 11
	windOffshore = 12
	hydro        = 24
	geothermal   = 38
	marine       = 50 // estimate
	biomass      = 230
	otherFuel    = 700 // estimate
)

// What a feed calls "other" differs from grid to grid. These are known not to be otherFuel.
const (
	// swedishOther is 98% biomass, by Eurostat's figures as Electricity Maps weighs them for SE3.
	swedishOther = 258
	entsoeSE3    = "10Y1001A1001A46L"
	// eiaCalifornia counts its batteries as "other".
	eiaCalifornia = "CISO"
)

// majorShare is the share of generation from which a fuel's absence skews an hour.
const majorShare = 0.05

// fuel is a feed's code for a source of power, with its emissions in g/kWh.
type fuel struct {
	code   string
	factor float64
}

// mix is the mean power from each fuel, by hour.
type mix map[fuel]map[time.Time]mean

// add counts power that was drawn, which is negative, as none generated.
func (m mix) add(f fuel, t time.Time, megawatts float64) {
	if m[f] == nil {
		m[f] = map[time.Time]mean{}
	}
	hour := t.UTC().Truncate(time.Hour)
	m[f][hour] = m[f][hour].with(max(megawatts, 0))
}

// slots returns the intensity of each hour. Fuels are reported with different
// delays, and an hour that lacks its gas would look like the cleanest of the day,
// so an hour that lacks a major fuel is left out.
func (m mix) slots() []api.Slot {
	power, emissions, energy := map[time.Time]float64{}, map[time.Time]float64{}, map[fuel]float64{}
	var total float64
	for f, hours := range m {
		for hour, mw := range hours {
			power[hour] += mw.value()
			emissions[hour] += mw.value() * f.factor
			energy[f] += mw.value()
			total += mw.value()
		}
	}
	// Some operators report nothing for solar at night, or for a plant that is mostly off.
	major := slices.DeleteFunc(slices.Collect(maps.Keys(m)), func(f fuel) bool {
		return energy[f] < majorShare*total || f.factor == solar || 2*len(m[f]) < len(power)
	})
	hours := newSeries(time.Hour)
	for hour, mw := range power {
		if mw > 0 && !slices.ContainsFunc(major, func(f fuel) bool { return m[f][hour].n == 0 }) {
			hours.add(hour, emissions[hour]/mw)
		}
	}
	return hours.slots()
}
