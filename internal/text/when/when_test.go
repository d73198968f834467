package when

import (
	"strings"
	"testing"
	"time"
	_ "time/tzdata"
)

func TestTime(t *testing.T) {
	for _, test := range []struct{ zone, now, text, want string }{
		{text: "90m", want: "2027-01-08T13:30:00-05:00"},
		{text: " In 1 Hour 30 min ", want: "2027-01-08T13:30:00-05:00"},
		{text: "+2d", want: "2027-01-10T12:00:00-05:00"},
		{text: "now", want: "2027-01-08T12:00:00-05:00"},
		{text: "13:05", want: "2027-01-08T13:05:00-05:00"},
		{text: "7:30", want: "2027-01-09T07:30:00-05:00"},
		{text: "7:30 pm", want: "2027-01-08T19:30:00-05:00"},
		{text: "12am", want: "2027-01-09T00:00:00-05:00"},
		{text: "tomorrow at 9am", want: "2027-01-09T09:00:00-05:00"},
		{text: "Monday", want: "2027-01-11T00:00:00-05:00"},
		{text: "friday", want: "2027-01-15T00:00:00-05:00"}, // Today is one.
		{text: "fri 17:00", want: "2027-01-08T17:00:00-05:00"},
		{text: "2027-1-9 07:30", want: "2027-01-09T07:30:00-05:00"},
		{text: "2027-01-09T07:30:15", want: "2027-01-09T07:30:15-05:00"},
		{text: "2027/01/09", want: "2027-01-09T00:00:00-05:00"},
		{text: "Jan 9, 2027 7:30am", want: "2027-01-09T07:30:00-05:00"},
		{text: "9 january 2027", want: "2027-01-09T00:00:00-05:00"},
		{text: "2027-01-09t07:30:00.5z", want: "2027-01-09T07:30:00Z"},
		{text: "2027-01-09 07:30 +0100", want: "2027-01-09T07:30:00+01:00"},

		{text: "2027-11-07 01:30", want: "2027-11-07T01:30:00-04:00"},
		{zone: "Europe/Berlin", text: "2027-10-31 02:30", want: "2027-10-31T02:30:00+02:00"},
		{zone: "America/Havana", text: "2027-03-14", want: "2027-03-14T01:00:00-04:00"},
		{text: "2027-03-14 02:30", want: "clocks skip it"},
		{now: "2027-03-13 12:00", text: "02:30", want: "clocks skip it"},
		{now: "2027-03-14 01:45", text: "02:30", want: "clocks skip it"},
		{now: "2027-03-14 03:10", text: "02:30", want: "2027-03-15T02:30:00-04:00"},
		{now: "2027-03-14 12:00", text: "02:30", want: "2027-03-15T02:30:00-04:00"},

		{text: "01/02/2027", want: "which number is the month"},
		{text: "2027-02-30", want: "is not a time"},
		{text: "2027-01-09T07:30+24:00", want: "is not a time"},
		{text: "25:00", want: "is not a time"},
		{text: "90", want: "is not a time"},
		{text: "-5m", want: "is not a time"},
		{text: "", want: "is not a time"},
	} {
		if test.zone == "" {
			test.zone = "America/New_York"
		}
		if test.now == "" {
			test.now = "2027-01-08 12:00"
		}
		zone, _ := time.LoadLocation(test.zone)
		now, _ := time.ParseInLocation("2006-01-02 15:04", test.now, zone)
		instant, err := Time(test.text, now)
		got := instant.Format(time.RFC3339)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, test.want) {
			t.Errorf("%q: got %s, want %s", test.text, got, test.want)
		}
	}
}

func TestDurationAndShort(t *testing.T) {
	for text, want := range map[string]string{
		"250ms": "250ms", "1.25s": "1.3s", "59.6s": "1m", "90s": "1m30s", "1.5 hours": "1h30m", "23h59m50s": "1d", "2D4H": "2d4h", "1w": "7d",
	} {
		if d, err := Duration(text); err != nil || Short(d) != want {
			t.Errorf("%q: got %s, %v; want %s", text, Short(d), err, want)
		}
	}
	for _, text := range []string{"", "5", "1h30", "2 months", "99999999999d", "1,5h"} {
		if d, err := Duration(text); err == nil {
			t.Errorf("%q was read as %s", text, d)
		}
	}
}
