package retryafter

import (
	"net/http"
	"strconv"
	"testing"
	"time"
)

func FuzzRead(f *testing.F) {
	f.Add("120", "", "")
	f.Add("Inf", "NaN", "")
	f.Add("Tue, 05 Jan 2027 07:01:00 GMT", "", "Mon, 01 Jan 0001 00:00:00 GMT")
	f.Add("2", "1e-3", "Tuesday, 05-Jan-27 07:00:00 GMT")
	f.Fuzz(func(t *testing.T, after, ms, date string) {
		header := http.Header{"Retry-After": {after}, "Retry-After-Ms": {ms}, "Date": {date}}
		now := time.Date(2027, 1, 5, 7, 0, 0, 0, time.UTC)
		wait := Read(header, now)
		if wait < 0 || wait > Longest {
			t.Fatalf("%q gave %v", header, wait)
		}
		if seconds, err := strconv.ParseUint(after, 10, 32); err == nil && ms == "" && wait != min(time.Duration(seconds)*time.Second, Longest) {
			t.Errorf("%q gave %v", header, wait)
		}
		if _, err := http.ParseTime(date); err == nil && Read(header, now.Add(time.Hour)) != wait {
			t.Errorf("%q depends on this machine's clock", header)
		}
	})
}
