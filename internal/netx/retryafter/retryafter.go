// Package retryafter reads how long a server asks its client to wait.
package retryafter

import (
	"net/http"
	"strconv"
	"time"
)

// Longest bounds every wait.
const Longest = 24 * time.Hour

// Read returns the wait that a reply asks for, or 0.
func Read(header http.Header, now time.Time) time.Duration {
	if ms, err := strconv.ParseFloat(header.Get("Retry-After-Ms"), 64); err == nil {
		return Seconds(ms / 1000)
	}
	value := header.Get("Retry-After")
	if date, err := http.ParseTime(value); err == nil {
		if sent, err := http.ParseTime(header.Get("Date")); err == nil {
			now = sent // The date is by the server's clock.
		}
		return Seconds(date.Sub(now).Seconds())
	}
	seconds, _ := strconv.ParseFloat(value, 64) // 0 if it is no number
	return Seconds(seconds)
}

// Seconds makes a wait of any number: 0 unless it is positive, and at most [Longest].
func Seconds(seconds float64) time.Duration {
	if seconds > 0 {
		return time.Duration(min(seconds, Longest.Seconds()) * float64(time.Second))
	}
	return 0
}
