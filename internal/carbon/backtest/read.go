package backtest

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"time"

	"github.com/longrein/longrein/internal/text/decode"
)

type sample struct {
	Hour

	line int
}

// Read reads a CSV with columns for the time, the actual intensity and its
// forecast, in any order. Rows may be an hour apart or less, and are averaged into
// hours; an hour that lacks any of its values is left out. A fault names its line.
func Read(r io.Reader) ([]Hour, error) {
	decoded, err := decode.Reader(r, "")
	if err != nil {
		return nil, err
	}
	text, err := io.ReadAll(decoded)
	if err != nil {
		return nil, err
	}
	rows, err := records(text)
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 {
		return nil, errors.New("there are no rows below the header")
	}
	starts, err := times(rows)
	if err != nil {
		return nil, err
	}
	decimal := decimalMark(rows)
	samples := make([]sample, len(rows))
	for i, row := range rows {
		s := &samples[i]
		s.Start, s.line = starts[i].Round(time.Minute), row.line // A spreadsheet's times drift by a second.
		s.Actual, err = intensity(row.actual, decimal)
		if err != nil {
			return nil, fmt.Errorf("line %d: the actual %w", row.line, err)
		}
		s.Forecast, err = intensity(row.forecast, decimal)
		if err != nil {
			return nil, fmt.Errorf("line %d: the forecast %w", row.line, err)
		}
	}
	samples, err = inOrder(samples)
	if err != nil {
		return nil, err
	}
	return hourly(samples)
}

// inOrder sorts the samples, and drops those that only repeat another.
func inOrder(samples []sample) ([]sample, error) {
	slices.SortStableFunc(samples, func(a, b sample) int { return a.Start.Compare(b.Start) })
	same := func(a, b float64) bool { return a == b || math.IsNaN(a) && math.IsNaN(b) }
	for i, s := range samples[1:] {
		if before := samples[i]; s.Start.Equal(before.Start) && (!same(s.Actual, before.Actual) || !same(s.Forecast, before.Forecast)) {
			return nil, fmt.Errorf("line %d has the same time as line %d, %s, but other values; give each row its time of day, in UTC or with an offset",
				s.line, before.line, s.Start.Format("2006-01-02 15:04"))
		}
	}
	return slices.CompactFunc(samples, func(a, b sample) bool { return a.Start.Equal(b.Start) }), nil
}

func hourly(samples []sample) ([]Hour, error) {
	// The step is the commonest gap, which holes in the record do not change.
	step, seen := time.Hour, map[time.Duration]int{}
	for i, s := range samples[1:] {
		gap := s.Start.Sub(samples[i].Start)
		seen[gap]++
		if seen[gap] > seen[step] {
			step = gap
		}
	}
	if step > time.Hour {
		return nil, fmt.Errorf("the rows are mostly %v apart, and must be an hour apart or less", step)
	}

	var hours []Hour
	for len(samples) > 0 {
		sum, n := Hour{Start: samples[0].Start.Truncate(time.Hour)}, 0.0
		for ; len(samples) > 0 && samples[0].Start.Sub(sum.Start) < time.Hour; samples = samples[1:] {
			sum.Actual, sum.Forecast, n = sum.Actual+samples[0].Actual, sum.Forecast+samples[0].Forecast, n+1
		}
		if n >= float64(time.Hour/step) && !math.IsNaN(sum.Actual+sum.Forecast) {
			hours = append(hours, Hour{Start: sum.Start, Actual: sum.Actual / n, Forecast: sum.Forecast / n})
		}
	}
	return hours, nil
}
