package numfmt

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"
)

// lastDay follows the year 9999.
const lastDay = 2958466

const secondsInDay = 24 * 60 * 60

// date takes a number of days.
func (s section) date(days float64, from1904 bool) string {
	start := time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)
	if from1904 {
		start = time.Date(1904, 1, 1, 0, 0, 0, 0, time.UTC)
	} else if days < 60 { // Spreadsheets count a 29 February 1900.
		start = start.AddDate(0, 0, 1)
	}
	unit := math.Pow10(min(3, len(textOf(s.tokens, digit))))
	ticks := math.Round(days * secondsInDay * unit)
	seconds := int64(ticks / unit)
	part := fmt.Sprintf("%03.0f", math.Mod(ticks, unit)*1000/unit)
	at := time.Unix(start.Unix()+seconds, 0).UTC()

	var text strings.Builder
	for i, t := range s.tokens {
		switch {
		case t.kind == datePart:
			text.WriteString(s.datePart(i, at))
		case t.kind == elapsed:
			fmt.Fprintf(&text, "%0*d", len(t.text), seconds/map[byte]int64{'h': 3600, 'm': 60, 's': 1}[t.text[0]])
		case t.kind == halfDay:
			text.WriteString(strings.Split(t.text, "/")[at.Hour()/12])
		case t.kind == digit && part != "":
			text.WriteString(part[:1])
			part = part[1:]
		default:
			text.WriteString(t.text)
		}
	}
	return text.String()
}

func (s section) datePart(i int, at time.Time) string {
	code := s.tokens[i].text
	var n int
	switch code[0] {
	case 'y':
		if len(code) > 2 {
			return at.Format("2006")
		}
		return at.Format("06")
	case 'd':
		if len(code) > 2 {
			return named(at.Weekday().String(), code)
		}
		n = at.Day()
	case 'm':
		if len(code) > 2 {
			return named(at.Month().String(), code)
		}
		n = int(at.Month())
		if s.isMinute(i) {
			n = at.Minute()
		}
	case 'h':
		n = at.Hour()
		if s.has(halfDay) {
			n = (n+11)%12 + 1
		}
	default:
		n = at.Second()
	}
	return fmt.Sprintf("%0*d", min(len(code), 2), n)
}

func named(name, code string) string {
	if len(code) == 3 {
		return name[:3]
	}
	return name
}

// isMinute tells minutes, which follow hours or precede seconds, from a month.
func (s section) isMinute(i int) bool {
	nearestIs := func(tokens []token, letter byte) bool {
		at := min(indexOf(tokens, datePart), indexOf(tokens, elapsed))
		return at < len(tokens) && tokens[at].text[0] == letter
	}
	before := slices.Clone(s.tokens[:i])
	slices.Reverse(before)
	return nearestIs(before, 'h') || nearestIs(s.tokens[i+1:], 's')
}
