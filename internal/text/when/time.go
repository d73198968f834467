package when

import (
	"fmt"
	"regexp"
	"strings"
	"time"
)

// Time reads an instant. Local times are in now's location.
//
//	90m, in 2d                     from now
//	07:30, 7:30pm                  the next time that the clock shows it
//	friday, tomorrow 07:30         the next such moment; a day alone means its start
//	2027-01-05 07:30, 5 Jan 2027   that local time
//	2027-01-05T07:30:00Z           that instant
//
// A local time that the clocks skip is refused. One that they show twice means
// the first.
func Time(text string, now time.Time) (time.Time, error) { return read(text, now, false) }

// Recurring is [Time] for a text that is read again and again. A local time that the clocks skip means the end of the gap.
func Recurring(text string, now time.Time) (time.Time, error) { return read(text, now, true) }

func read(text string, now time.Time, takesGap bool) (time.Time, error) {
	words := strings.Join(strings.Fields(strings.ToUpper(strings.ReplaceAll(text, ", ", " "))), " ")
	if words == "NOW" {
		return now, nil
	}
	if d, err := Duration(strings.TrimPrefix(strings.TrimPrefix(words, "IN "), "+")); err == nil {
		return now.Add(d), nil
	}
	words = regexp.MustCompile(`^(\d{4}-\d\d?-\d\d?)T`).ReplaceAllString(words, "$1 ")
	if t, ok := zoned(words); ok {
		return t, nil
	}
	if regexp.MustCompile(`^\d\d?[/.-]\d\d?[/.-]\d{2,4}\b`).MatchString(words) {
		return time.Time{}, fmt.Errorf("%.40q does not say which number is the month; write the date as YYYY-MM-DD", text)
	}

	dayWords, clock, ok := CutClock(words)
	if ok {
		candidates := dates(dayWords, now)
		for _, date := range candidates {
			t, exists := OnClock(date.Add(clock), now.Location())
			if len(candidates) > 1 && !t.After(now) {
				continue
			}
			if !exists && !takesGap {
				return time.Time{}, fmt.Errorf("%s does not exist here, because the clocks skip it; give another time, or one with an offset",
					date.Add(clock).Format("2006-01-02 15:04"))
			}
			return t, nil
		}
	}
	return time.Time{}, fmt.Errorf("%.40q is not a time; write one such as 90m, 2d, 07:30, friday, \"2027-01-05 07:30\" or 2027-01-05T07:30:00Z", text)
}

// zoned reads a date and time that come with an offset.
func zoned(words string) (time.Time, bool) {
	for _, clock := range []string{"15:04:05", "15:04"} {
		for _, zone := range []string{"Z07:00", "Z0700", "Z07", " Z07:00", " Z0700", " UTC"} {
			// Go reads an offset of 24 hours, but cannot write it as JSON.
			t, err := time.Parse("2006-1-2 "+clock+zone, words)
			if _, offset := t.Zone(); err == nil && (time.Duration(offset)*time.Second).Abs() < day {
				return t, true
			}
		}
	}
	return time.Time{}, false
}

// CutClock splits a time of day off the end of words. With none, it is midnight.
func CutClock(words string) (dayWords string, clock time.Duration, ok bool) {
	match := regexp.MustCompile(`^(?:(.*?) )??(?:AT )?(\d\d?(?::\d\d){0,2} ?[AP]M|\d\d?:\d\d(?::\d\d(?:\.\d+)?)?)$`).FindStringSubmatch(words)
	if match == nil {
		return words, 0, words != ""
	}
	for _, layout := range []string{"15:04", "15:04:05", "3PM", "3:04PM", "3:04:05PM"} {
		if t, err := time.Parse(layout, strings.ReplaceAll(match[2], " ", "")); err == nil {
			return match[1], t.Sub(time.Date(0, 1, 1, 0, 0, 0, 0, time.UTC)), true
		}
	}
	return "", 0, false
}

// dates returns the dates that words can mean, earliest first, as midnights in UTC.
func dates(words string, now time.Time) []time.Time {
	today := time.Date(now.Year(), now.Month(), now.Day(), 0, 0, 0, 0, time.UTC)
	switch words {
	case "":
		return []time.Time{today, today.Add(day)}
	case "TODAY":
		return []time.Time{today}
	case "TOMORROW":
		return []time.Time{today.Add(day)}
	}
	if weekday, ok := Weekday(words); ok {
		date := today.AddDate(0, 0, int(weekday-today.Weekday()+7)%7)
		return []time.Time{date, date.Add(7 * day)}
	}
	for _, layout := range []string{"2006-1-2", "2006/1/2", "2006.1.2", "2 Jan 2006", "2 January 2006", "Jan 2 2006", "January 2 2006"} {
		if date, err := time.Parse(layout, words); err == nil {
			return []time.Time{date}
		}
	}
	return nil
}

// Weekday reads a day's name in capitals, its plural, or at least three of its first letters.
func Weekday(word string) (time.Weekday, bool) {
	for day := time.Sunday; day <= time.Saturday; day++ {
		if len(word) >= 3 && strings.HasPrefix(strings.ToUpper(day.String())+"S", word) {
			return day, true
		}
	}
	return 0, false
}

// OnClock returns the first instant at which the clocks of loc show wall, which
// is given in UTC. If they never do, it returns the instant at which they skip it, and false.
func OnClock(wall time.Time, loc *time.Location) (t time.Time, exists bool) {
	// Clocks go back to a smaller offset, so the offset of the day before gives
	// the earlier of two readings.
	for _, near := range []time.Duration{-day, day} {
		_, offset := wall.Add(near).In(loc).Zone()
		t = wall.Add(-time.Duration(offset) * time.Second).In(loc)
		if _, actual := t.Zone(); actual == offset {
			return t, true
		}
	}
	// Where the clocks skip midnight, a day still has a start.
	_, skip := t.ZoneBounds()
	return skip, wall.Equal(wall.Truncate(day))
}
