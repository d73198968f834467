package backtest

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

func usable(intensity float64) bool { return intensity >= 0 && !math.IsInf(intensity, 0) }

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		"time,actual,forecast\n2021-07-01T00:00Z,100,110\n2021-07-01T00:30Z,102,n/a\n2021-07-01T01:00Z,1,2\n2021-07-01T01:30Z,3,4\n",
		"\ufeffA title\r\nDate;Time;Forecast (g);Actual (g)\r\n02.07.21;1:00 PM;\"1.020,5\";7,25\r\n# note\r\n02.07.21;2:00 PM;3;4\r\n",
		"from\tactual\tforecast\r44378,5\t1'200\t0\r1625144400\t1e2\t-\r",
		"\xff\xfet\x00i\x00m\x00e\x00",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		hours, err := Read(strings.NewReader(text))
		if err != nil {
			if len(err.Error()) > 1000 {
				t.Errorf("the error has %d bytes", len(err.Error()))
			}
			return
		}
		if len(hours) > strings.Count(text, "\n")+strings.Count(text, "\r") {
			t.Fatalf("there are more hours than rows: %v", hours)
		}
		for i, h := range hours {
			if !usable(h.Actual) || !usable(h.Forecast) || !h.Start.Equal(h.Start.Truncate(time.Hour)) || i > 0 && !h.Start.After(hours[i-1].Start) {
				t.Fatalf("hour %d of %v", i, hours)
			}
		}
	})
}

// Each byte is an hour's two values, in tenths, and the style says how the table is written.
func FuzzReadGivesBackWhatWasWritten(f *testing.F) {
	for style := range uint16(8) {
		f.Add([]byte("a day, and some hours of the next"), uint32(451_000), style*37)
	}
	f.Fuzz(func(t *testing.T, values []byte, firstHour uint32, style uint16) {
		choose := func(choices ...string) string {
			choice := choices[int(style)%len(choices)]
			style /= uint16(len(choices))
			return choice
		}
		separator, decimal, newline := choose(",", ";", "\t", "|"), choose(".", ","), choose("\n", "\r\n", "\r")
		layout := choose(time.RFC3339, time.DateTime, "2 Jan 2006 3:04 PM", "20060102T150405Z0700", "Monday, January 2, 2006 15:04", "02/01/2006 15:04", "1/2/06 15:04")
		reversed := choose("", "reversed") != ""
		// Only a change of day tells the day from the month.
		if len(values) <= 24 {
			return
		}
		var want []Hour
		var rows []string
		for i, value := range values[:min(len(values), 100)] {
			h := Hour{Start: time.Unix((int64(firstHour%800_000)+int64(i))*3600, 0).UTC(), Actual: float64(value) / 10, Forecast: float64(value) * 7.5}
			cells := []string{h.Start.Format(layout), strconv.FormatFloat(h.Actual, 'f', -1, 64), strconv.FormatFloat(h.Forecast, 'f', -1, 64)}
			want, rows = append(want, h), append(rows, `"`+strings.ReplaceAll(strings.Join(cells, `"`+separator+`"`), ".", decimal)+`"`)
		}
		if reversed {
			slices.Reverse(rows)
		}
		text := strings.ReplaceAll("time,actual,forecast", ",", separator) + newline + strings.Join(rows, newline)
		if got, err := Read(strings.NewReader(text)); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q\ngave %v, %v", text, got, err)
		}
	})
}

func FuzzTimes(f *testing.F) {
	f.Add("01/07/2021 23:00", "02/07/2021 00:00")
	f.Add("2021-07-01T13:00:00.5+02:00", "Thu, 1 Jul 2021 1:00PM GMT")
	f.Add("44378,5", "1625144400000")
	f.Fuzz(func(t *testing.T, first, second string) {
		got, err := times([]record{{time: first}, {time: second}})
		back, backErr := times([]record{{time: second}, {time: first}})
		slices.Reverse(back)
		if (err == nil) != (backErr == nil) || err == nil && !slices.Equal(got, back) {
			t.Fatalf("%q and %q gave %v, %v, and in the other order %v, %v", first, second, got, err, back, backErr)
		}
		if err != nil {
			return
		}
		for _, instant := range got {
			if instant.Year() < 0 || instant.Year() > 9999 { // An offset can take it past what RFC 3339 writes.
				continue
			}
			if again, err := times([]record{{time: instant.Format(time.RFC3339Nano)}}); err != nil || again[0] != instant {
				t.Errorf("%v reads back as %v, %v", instant, again, err)
			}
		}
	})
}

// The cells repeat for three days, as actuals and then as forecasts.
func FuzzRunOnAnyCells(f *testing.F) {
	f.Add("100 250.5 0 90 1e3", uint8(3), true)
	f.Add("1e-320 9 9 1", uint8(1), true)
	f.Fuzz(func(t *testing.T, text string, window uint8, fromArrival bool) {
		var values []float64
		for cell := range strings.FieldsSeq(text) {
			if value, err := intensity(cell, "."); err == nil && !missing(cell) {
				values = append(values, value)
			}
		}
		if values == nil {
			return
		}
		hours := make([]Hour, 72)
		for i := range hours {
			hours[i] = Hour{Start: time.Unix(int64(i)*3600, 0).UTC(), Actual: values[2*i%len(values)], Forecast: values[(2*i+1)%len(values)]}
		}
		opts := Options{Window: time.Duration(1+window%24) * time.Hour, Every: 2 * time.Hour, Baseline: BaselineMean}
		if fromArrival {
			opts.Baseline = BaselineArrival
		}
		result, err := Run(hours, opts)
		if err == nil && (math.IsInf(result.SavedPct, 0) || !(result.SavedPct <= result.HindsightPct && result.HindsightPct >= 0 && result.HindsightPct <= 100)) {
			t.Errorf("%v gave %+v", values, result)
		}
	})
}
