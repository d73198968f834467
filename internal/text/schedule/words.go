package schedule

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/longrein/longrein/internal/text/when"
)

var (
	errUnknown    = errors.New("is not a schedule")
	errHasSeconds = errors.New("has a field for seconds or years, and a routine takes five fields and fires at most once a minute")
)

// cronFields turns a schedule in capitals into cron's five fields.
func cronFields(words string) (string, error) {
	switch strings.TrimPrefix(words, "@") {
	case "HOURLY":
		return "0 * * * *", nil
	case "WEEKLY":
		return "0 0 * * 0", nil
	case "MONTHLY", "MONTH":
		return "0 0 1 * *", nil
	case "YEARLY", "ANNUALLY", "YEAR":
		return "0 0 1 1 *", nil
	case "DAILY", "MIDNIGHT":
		return "0 0 * * *", nil
	}
	if regexp.MustCompile(`^[\d*][\d*/,-]* [\d*][\d*/,-]*( \S+){3,}$`).MatchString(words) {
		if strings.Count(words, " ") > 4 {
			return "", errHasSeconds
		}
		return words, nil
	}

	if hour := bareHour(words); hour != "" {
		return "", fmt.Errorf("has the hour %s without minutes, am or pm, so it could be misread", hour)
	}

	// The time may come before the days.
	words = regexp.MustCompile(`^(?:AT )?(\d[\d:]* ?(?:AM|PM)?) (?:ON |EVERY )?([B-OQ-Z].*)$`).ReplaceAllString(words, "$2 $1")
	dayWords, clock, ok := when.CutClock(strings.NewReplacer("NOON", "12:00", "MIDNIGHT", "00:00").Replace(words))
	if !ok {
		return "", errUnknown
	}
	if clock%time.Minute != 0 {
		return "", errors.New("has seconds, and a routine fires on whole minutes")
	}
	days, err := dayField(dayWords)
	if namesNoTime := dayWords == words; namesNoTime && (days == "*" || strings.Contains(words, "NIGHT")) {
		return "", errors.New("does not say at what time")
	}
	return fmt.Sprintf("%d %d * * %s", clock%time.Hour/time.Minute, clock/time.Hour, days), err
}

// bareHour returns the number in a schedule such as "WEEKDAYS AT 9" or "9 ON MONDAY", or "" for any other.
func bareHour(words string) string {
	match := regexp.MustCompile(`^(\D*?)\b([01]?\d|2[0-3])(?: ?O'?CLOCK|H)?\b(\D*)$`).FindStringSubmatch(words)
	if match == nil {
		return ""
	}
	rest := strings.TrimSpace(match[1] + strings.ReplaceAll(match[3], "EVERY ", ""))
	if _, err := dayField(rest); rest == "" || err != nil {
		return ""
	}
	return match[2]
}

// dayField turns days such as "WEEKDAYS", "MON-WED" or "TUESDAYS AND FRI" into cron's field for the day of the week.
func dayField(words string) (string, error) {
	words = strings.NewReplacer(" TO ", "-", " - ", "-", "–", "-").Replace(words)
	var parts []string
	for word := range strings.FieldsFuncSeq(words, func(r rune) bool { return r == ' ' || r == ',' || r == '/' }) {
		switch word {
		case "AND", "&", "AT", "ON", "DAY", "DAILY", "EVERYDAY", "NIGHT", "NIGHTLY": // They add no day.
		case "WEEKDAY", "WEEKDAYS":
			parts = append(parts, "1-5")
		case "WEEKEND", "WEEKENDS":
			parts = append(parts, "0,6")
		default:
			days, ok := dayRange(word)
			if !ok {
				return "", errUnknown
			}
			parts = append(parts, days...)
		}
	}
	if len(parts) == 0 {
		return "*", nil
	}
	return strings.Join(parts, ","), nil
}

// dayRange lists the numbers of a day, or of the days from one to another.
func dayRange(word string) (days []string, ok bool) {
	from, to, isRange := strings.Cut(word, "-")
	if !isRange {
		to = from
	}
	first, firstOK := when.Weekday(from)
	last, lastOK := when.Weekday(to)
	for day := first; ; day = (day + 1) % 7 {
		days = append(days, strconv.Itoa(int(day)))
		if day == last {
			return days, firstOK && lastOK
		}
	}
}
