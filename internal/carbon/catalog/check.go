package catalog

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/longrein/longrein/internal/carbon/region"
	"github.com/longrein/longrein/internal/text/suggest"
)

// maxFigure keeps the cost of any real call inside an int64.
const maxFigure = 1e6

func inRange(value, least, most float64) bool { return value >= least && value <= most }

// check finds the first figure that makes no sense, and puts regions in their proper form.
func (d *data) check() error {
	e := d.Energy
	if !inRange(e.PUE, 1, maxFigure) || !inRange(e.Margin, 0, 0.99) || !inRange(e.CleanestGrid, 0, e.DirtiestGrid) || e.DirtiestGrid > maxFigure {
		return errors.New("in energy, pue must be 1 or more, margin from 0 to 0.99, and cleanest_grid from 0 to dirtiest_grid")
	}
	for name, c := range e.Classes {
		if !inRange(c.InputWh, 0, maxFigure) || !inRange(c.OutputWh, 0, maxFigure) || c.OutputWh == 0 {
			return fmt.Errorf("energy.classes.%s needs input_wh, and output_wh above 0", name)
		}
	}
	for name, p := range d.Providers {
		if p.DefaultModel == "" || !inRange(p.BatchFactor, 0, 1) {
			return fmt.Errorf("providers.%s needs a default_model, and a batch_factor from 0 to 1 if any", name)
		}
		if p.Region != "" {
			r, err := region.Parse(p.Region)
			if err != nil {
				return fmt.Errorf("providers.%s.region: %w", name, err)
			}
			p.Region = r.Code
			d.Providers[name] = p
		}
	}
	for provider, rows := range d.Models {
		if _, known := d.Providers[provider]; !known {
			return fmt.Errorf("there is no provider %q. %sSee the table models.%[1]s", provider, suggest.Sentence(provider, slices.Sorted(maps.Keys(d.Providers))))
		}
		for name, r := range rows {
			if err := d.checkRow(r); err != nil {
				return fmt.Errorf("models.%s.%q: %w", provider, name, err)
			}
		}
	}
	return nil
}

func (d *data) checkRow(r row) error {
	if _, known := d.Energy.Classes[r.Class]; !known && r.Class != "" {
		return fmt.Errorf("class %q is not one of %v", r.Class, slices.Sorted(maps.Keys(d.Energy.Classes)))
	}
	both := func(input, output *float64) bool {
		return input != nil && output != nil && inRange(*input, 0, maxFigure) && inRange(*output, 0, maxFigure)
	}
	priced := r.InputUSD != nil || r.OutputUSD != nil || len(r.Tiers) > 0
	if priced && !both(r.InputUSD, r.OutputUSD) || slices.ContainsFunc(r.Tiers, func(t tier) bool { return !both(t.InputUSD, t.OutputUSD) }) {
		return errors.New("a price needs both input_usd and output_usd, each 0 or more")
	}
	if (r.InputWh != nil || r.OutputWh != nil) && !both(r.InputWh, r.OutputWh) {
		return errors.New("energy needs both input_wh and output_wh, each 0 or more")
	}
	return nil
}
