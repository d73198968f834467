// Package schedule reads how often something recurs, as people type that, and says when it next does.
package schedule

import (
	"fmt"
	"regexp"
	"strings"
	"time"

	cron "github.com/netresearch/go-cron"

	"github.com/longrein/longrein/internal/text/when"
)

const (
	examples = `write one such as 15m, 02:00, "weekdays 07:30", "monday 09:00" or "0 2 1 * *"`
	// The longest that any date stays away is the 29th of February, around a century.
	searchYears = 9
	longest     = 10 * 365 * 24 * time.Hour
)

// Schedule is either a length of time between slots, or times on the clocks of a zone.
type Schedule struct {
	interval time.Duration
	clock    cron.Schedule // It is given a clock's reading as a time in UTC, which has no gaps.
	zone     *time.Location
}

// Parse reads a schedule.
//
//	15m, 2 hours                      so long after the last slot
//	02:00, daily at 2am               every day
//	weekdays 07:30, mon,thu 9:00      those days; a day alone means its start
//	*/10 9-17 * * mon-fri, @monthly   as cron has it
func Parse(text string, zone *time.Location) (Schedule, error) {
	if regexp.MustCompile(`^\s*(?i:every\s+)?(?:(?:[1-9]|1[0-2]) ?M|(?i:\d+ ?(?:mo|months?)))\s*$`).MatchString(text) {
		return Schedule{}, fmt.Errorf(`%.40q may mean months, which differ in length; write minutes as 5m, and months as @monthly or "0 2 1 */3 *"`, text)
	}
	words := strings.ToUpper(strings.Join(strings.Fields(text), " "))
	words = strings.TrimPrefix(words, "EVERY ")
	if interval, ok := readInterval(words); ok {
		switch {
		case interval < time.Minute:
			return Schedule{}, fmt.Errorf("%.40q is more often than once a minute; %s", text, examples)
		case interval > longest:
			return Schedule{}, fmt.Errorf("%.40q is over ten years; %s", text, examples)
		}
		return Schedule{interval: interval, zone: zone}, nil
	}
	fields, err := cronFields(words)
	if err != nil {
		return Schedule{}, fmt.Errorf("%.60q %w; %s", text, err, examples)
	}
	// As in every crontab, a slot needs only one of the two fields for the day, unless either begins with "*".
	parser := cron.MustNewParser(cron.Minute | cron.Hour | cron.Dom | cron.Month | cron.Dow | cron.DowOrDom | cron.StepWildcard | cron.LenientSteps | cron.DomL)
	clock, err := parser.WithMaxSearchYears(searchYears).Parse("TZ=UTC " + fields)
	if err != nil {
		return Schedule{}, fmt.Errorf("%.60q is not a schedule (%.100s); %s", text, regexp.MustCompile(`requires .* option.*`).ReplaceAllString(err.Error(), "is not supported"), examples)
	}
	if clock.Next(time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)).IsZero() {
		return Schedule{}, fmt.Errorf("%.60q never fires, since there is no such date; %s", text, examples)
	}
	return Schedule{clock: clock, zone: zone}, nil
}

// UsesClock reports whether the schedule depends on its zone.
func (s Schedule) UsesClock() bool { return s.clock != nil }

// First returns the first slot of a schedule that is made at now, and begins at start unless that is nil or has passed.
func (s Schedule) First(now time.Time, start *time.Time) time.Time {
	switch {
	case start == nil:
		return s.Next(now)
	case !s.UsesClock() && start.After(now):
		return start.UTC()
	case !s.UsesClock() && now.Sub(*start) < time.Minute: // It was "now" when it was typed.
		return now.UTC()
	case start.After(now):
		return s.Next(start.Add(-time.Nanosecond))
	}
	return s.Next(now)
}

// Next returns the slot that follows a time. A reading that the clocks skip has its
// slot at the end of the gap, and one that they show twice has only the first.
func (s Schedule) Next(after time.Time) time.Time {
	if !s.UsesClock() {
		return after.Add(s.interval).UTC()
	}
	_, offset := after.In(s.zone).Zone()
	reading := after.UTC().Add(time.Duration(offset) * time.Second)
	for {
		reading = s.clock.Next(reading)
		slot, _ := when.OnClock(reading, s.zone)
		if slot.After(after) {
			return slot.UTC()
		}
	}
}

// Resume returns the first slot after now, given one that has passed. Slots that are a length of time apart stay in step with that one.
func (s Schedule) Resume(passed, now time.Time) time.Time {
	if s.UsesClock() {
		return s.Next(now)
	}
	return s.Next(passed.Add(now.Sub(passed).Truncate(s.interval)))
}

// readInterval also takes a unit by itself, as in "every hour".
func readInterval(words string) (time.Duration, bool) {
	if regexp.MustCompile(`^(SECOND|MINUTE|HOUR|DAY|WEEK)$`).MatchString(words) {
		words = "1 " + words
	}
	interval, err := when.Duration(words)
	return interval, err == nil
}
