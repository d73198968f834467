package backtest

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// times reads the time of every row. One with no offset is in UTC.
//
// The whole column settles whether 01/07 is in July or January: it is the order in
// which every row is a date or, if both are, the one in which the days follow each
// other instead of lying a month apart.
func times(rows []record) ([]time.Time, error) {
	dayFirst, dayErr := readTimes(rows, "2/1/2006", "2.1.2006", "2-1-2006", "2/1/06", "2.1.06", "2-1-06")
	monthFirst, monthErr := readTimes(rows, "1/2/2006", "1.2.2006", "1-2-2006", "1/2/06", "1.2.06", "1-2-06")
	// An order that failed read fewer rows. If both did, the better one finds the real fault.
	if len(monthFirst) > len(dayFirst) || monthErr == nil && dayErr == nil && span(monthFirst) < span(dayFirst) {
		return monthFirst, monthErr
	}
	return dayFirst, dayErr
}

func span(times []time.Time) time.Duration {
	return slices.MaxFunc(times, time.Time.Compare).Sub(slices.MinFunc(times, time.Time.Compare))
}

// readTimes returns the times as far as the first that cannot be read.
func readTimes(rows []record, dates ...string) ([]time.Time, error) {
	dates = append([]string{
		"2006-1-2", "2006/1/2", "2006.1.2", "20060102", "2 Jan 2006", "2 January 2006", "2-Jan-2006", "2-Jan-06", "Jan 2 2006", "January 2 2006",
		"Mon 2 Jan 2006", "Mon Jan 2 2006", "Monday 2 January 2006", "Monday January 2 2006",
	}, dates...)
	var layouts []string
	for _, date := range dates {
		layouts = append(layouts, date)
		for _, clock := range []string{"T15:04:05", "T15:04", "T150405", " 15:04:05", " 15:04", " 3:04:05 PM", " 3:04 PM", " 3:04PM"} {
			for _, zone := range []string{"Z07:00", "", "Z0700", "Z07", " Z07:00", " Z0700", " UTC", " GMT"} {
				layouts = append(layouts, date+clock+zone)
			}
		}
	}

	var read []time.Time
	for _, row := range rows {
		text := strings.ToUpper(strings.ReplaceAll(row.time, ", ", " "))
		t, ok := counted(text)
		for i := 0; !ok && i < len(layouts); i++ {
			var err error
			t, err = time.Parse(layouts[i], text)
			ok = err == nil
			if ok {
				layouts[0], layouts[i] = layouts[i], layouts[0] // The next row is likely to be the same.
			}
		}
		if !ok {
			return read, fmt.Errorf("line %d: %.40q is not a time; write one such as 2021-07-01 13:00, which is taken as UTC", row.line, row.time)
		}
		read = append(read, t.UTC())
	}
	return read, nil
}

// counted reads a time that is a number: a spreadsheet's days, or Unix seconds or
// milliseconds. For the years from about 2001 to 2096, the three do not overlap.
func counted(text string) (time.Time, bool) {
	n, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	switch {
	case err != nil:
	case n >= 36_000 && n < 72_000:
		return time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC).Add(time.Duration(n * float64(24*time.Hour))).Round(time.Minute), true
	case n >= 1e9 && n < 4e9:
		return time.Unix(int64(n), 0), true
	case n >= 1e12 && n < 4e12:
		return time.UnixMilli(int64(n)), true
	}
	return time.Time{}, false
}
