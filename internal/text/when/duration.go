// Package when reads times and durations as people type them.
package when

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
)

const day = 24 * time.Hour

var units = map[string]time.Duration{
	"ms": time.Millisecond,
	"s":  time.Second, "sec": time.Second, "secs": time.Second, "second": time.Second, "seconds": time.Second,
	"m": time.Minute, "min": time.Minute, "mins": time.Minute, "minute": time.Minute, "minutes": time.Minute,
	"h": time.Hour, "hr": time.Hour, "hrs": time.Hour, "hour": time.Hour, "hours": time.Hour,
	"d": day, "day": day, "days": day,
	"w": 7 * day, "week": 7 * day, "weeks": 7 * day,
}

// Duration reads a length of time such as "90m", "1h30m", "2d" or "1.5 hours".
// A day is 24 hours.
func Duration(text string) (time.Duration, error) {
	term := regexp.MustCompile(`^(\d+(?:\.\d+)?|\.\d+) *([a-z]+) *`)
	var total float64
	for rest := strings.ToLower(strings.TrimSpace(text)); ; {
		match := term.FindStringSubmatch(rest)
		if match == nil || units[match[2]] == 0 {
			return 0, fmt.Errorf("%.40q is not a length of time; write a number and a unit, such as 45s, 90m, 1h30m or 2d", text)
		}
		n, _ := strconv.ParseFloat(match[1], 64) // Too large a number gives +Inf.
		total += n * float64(units[match[2]])
		if total >= math.MaxInt64 {
			return 0, fmt.Errorf("%.40q is too long a time", text)
		}
		rest = rest[len(match[0]):]
		if rest == "" {
			return time.Duration(math.Round(total)), nil
		}
	}
}

// Short writes a duration in at most two units, such as "3m12s" or "2d4h".
func Short(d time.Duration) string {
	switch {
	case d < time.Second:
		return fmt.Sprintf("%dms", max(d, 0).Milliseconds())
	case d < 10*time.Second:
		return d.Round(100 * time.Millisecond).String()
	}
	steps := []struct {
		unit time.Duration
		name string
	}{{day, "d"}, {time.Hour, "h"}, {time.Minute, "m"}, {time.Second, "s"}}
	for i, big := range steps[:3] {
		small := steps[i+1]
		if rounded := d.Round(small.unit); rounded >= big.unit && d >= big.unit-big.unit/100 {
			text := fmt.Sprintf("%d%s", rounded/big.unit, big.name)
			if rest := rounded % big.unit / small.unit; rest > 0 {
				text += fmt.Sprintf("%d%s", rest, small.name)
			}
			return text
		}
	}
	return d.Round(time.Second).String()
}
