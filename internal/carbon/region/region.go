// Package region names electricity grids, and says what each feed calls them.
package region

import (
	"fmt"
	"slices"
	"strings"

	"github.com/longrein/longrein/internal/text/suggest"
)

// Region is one grid.
type Region struct {
	Code, Name string
	// What each feed calls the grid; empty if the feed does not cover it.
	UK, WattTime, ElectricityMaps, EIA, ENTSOE string
	// Caveat says why a feed that knows the grid is not used for it.
	Caveat string

	aliases, timeZones string // apart by spaces
}

// All returns every listed region.
func All() []Region {
	all := slices.Clone(table)
	for i := range all {
		all[i].ElectricityMaps = all[i].Code
	}
	return all
}

// Parse finds a region by its code, its name or a common alias, in any letter
// case. A grid that is not listed can be given in one feed's own terms, as
// watttime:PJM_DC or electricitymaps:BR-CS.
func Parse(text string) (Region, error) {
	text = strings.TrimSpace(text)
	if r, ok := ofFeed(text); ok {
		return r, nil
	}
	code := strings.ReplaceAll(strings.ToUpper(text), "_", "-")
	var known, parts []string
	for _, r := range All() {
		if code == r.Code || strings.EqualFold(text, r.Name) || slices.Contains(strings.Fields(r.aliases), code) {
			return r, nil
		}
		if strings.HasPrefix(r.Code, code+"-") {
			parts = append(parts, r.Code)
		}
		known = append(known, r.Code, r.Name)
	}
	if len(parts) > 0 {
		return Region{}, fmt.Errorf("%q is not one grid; choose from %s", text, strings.Join(parts, ", "))
	}
	return Region{}, fmt.Errorf(`there is no region %.64q. %s"longrein forecast --regions" lists them all`, text, suggest.Sentence(text, known))
}

func ofFeed(text string) (Region, bool) {
	feed, code, _ := strings.Cut(strings.ToUpper(text), ":")
	if code == "" || strings.Trim(code, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-") != "" {
		return Region{}, false
	}
	switch feed {
	case "WATTTIME":
		return Region{Code: "watttime:" + code, Name: code, WattTime: code}, true
	case "ELECTRICITYMAPS":
		return Region{Code: "electricitymaps:" + code, Name: code, ElectricityMaps: code}, true
	}
	return Region{}, false
}
