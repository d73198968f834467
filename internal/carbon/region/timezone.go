package region

import (
	"slices"
	"strings"
	"sync"
)

// OfTimeZone returns the grid that most people in an IANA time zone are on. Most
// zones, UTC among them, have none.
func OfTimeZone(zone string) (Region, bool) {
	r, ok := byTimeZone()[zone]
	return r, ok
}

var byTimeZone = sync.OnceValue(func() map[string]Region {
	regions := map[string]Region{}
	for _, r := range slices.Backward(All()) { // The first that is listed wins.
		for zone := range strings.FieldsSeq(r.timeZones) {
			regions[zone] = r
		}
	}
	return regions
})
