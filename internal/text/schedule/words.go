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

	return clockFields(words)
}

// clockFields turns days and a time of day into cron's five fields.
func clockFields(words string) (string, error) {
	words = strings.NewReplacer("A.M.", "AM", "P.M.", "PM").Replace(words)
	words = regexp.MustCompile(`\b(\d\d?)\.(\d\d)( ?[AP]M)?\b`).ReplaceAllString(words, "$1:$2$3")
	switch days, hour, ok := cutBareHour(words); {
	case ok && hour <= 12:
		return "", fmt.Errorf("has the hour %d without minutes, am or pm, so it could be misread", hour)
	case ok:
		words = fmt.Sprintf("%s %d:00", days, hour)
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
	namesNoTime := dayWords == words
	atNight := strings.Contains(dayWords, "NIGHT")
	switch {
	case err != nil:
		return "", err
	case namesNoTime && (days == "*" || atNight):
		return "", errors.New("does not say at what time")
	case atNight && days != "*" && clock < 12*time.Hour:
		return "", errors.New("could mean the early hours of that day or of the next, so name the day on which it fires, without the word night")
	case days == "*" && strings.Contains(dayWords, "WEEKLY"):
		return "", errors.New("does not say on which day")
	}
	return fmt.Sprintf("%d %d * * %s", clock%time.Hour/time.Minute, clock/time.Hour, days), nil
}

// cutBareHour splits a schedule such as "WEEKDAYS AT 9" or "17 ON MONDAY". It is false for any other.
func cutBareHour(words string) (days string, hour int, ok bool) {
	match := regexp.MustCompile(`^(\D*?)\b([01]?\d|2[0-3])(?: ?O'?CLOCK|H)?\b(\D*)$`).FindStringSubmatch(words)
	if match == nil {
		return "", 0, false
	}
	days = strings.TrimSpace(match[1] + match[3])
	hour, _ = strconv.Atoi(match[2]) // It is all digits.
	_, err := dayField(days)
	return days, hour, days != "" && err == nil
}

// dayField turns days such as "WEEKDAYS", "MON-WED" or "TUESDAYS AND FRI" into cron's field for the day of the week.
func dayField(words string) (string, error) {
	words = strings.NewReplacer(" TO ", "-", " THROUGH ", "-", " THRU ", "-", " - ", "-", "–", "-").Replace(words)
	var parts []string
	for word := range strings.FieldsFuncSeq(words, func(r rune) bool { return r == ' ' || r == ',' || r == '/' }) {
		switch word {
		case "AND", "&", "AT", "ON", "EACH", "EVERY", "WEEKLY", "DAY", "DAILY", "EVERYDAY", "NIGHT", "NIGHTLY": // They add no day.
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
