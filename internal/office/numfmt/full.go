package numfmt

import (
	"math"
	"strconv"
	"strings"
)

// InFull is [Format.Show], unless that would hide some of the value. It then gives a plain number, or a date and time in figures.
func (f Format) InFull(stored string) string {
	value, err := strconv.ParseFloat(stored, 64)
	if err != nil || math.IsInf(value, 0) || math.IsNaN(value) {
		return stored
	}
	s, _ := f.sectionFor(value)
	switch {
	case s.isDate() && s.hidesTime(value):
		return Parse(s.fullDateCode(value), f.from1904).Show(stored)
	case s.isDate():
		return f.Show(stored)
	case len(stored) > keptDigits && !strings.ContainsAny(stored, ".eE"): // an id that a program wrote
		return stored
	case s.hidesDigits(math.Abs(value)):
		return general(value)
	}
	return f.Show(stored)
}

// hidesDigits also counts a power of ten, a fraction and a number of thousands as hiding some.
func (s section) hidesDigits(value float64) bool {
	if s.has(anyNumber) {
		return false
	}
	if !s.has(digit) || s.has(exponent) || s.has(slash) {
		return true
	}
	for i, t := range s.tokens {
		if t.kind == comma && (i+1 == len(s.tokens) || s.tokens[i+1].kind != digit) {
			return true
		}
	}
	_, decimals, _ := strings.Cut(general(value), ".")
	places := len(textOf(s.tokens[indexOf(s.tokens, point):], digit)) + 2*len(textOf(s.tokens, percent))
	return len(decimals) > places || strings.Contains(general(value), "E")
}

// hidesTime reports whether a date's format leaves out its year, month or day, or an hour, minute or second that is not zero.
func (s section) hidesTime(days float64) bool {
	var shown strings.Builder // with M for the month
	for i, t := range s.tokens {
		switch {
		case t.kind == elapsed: // It counts all the larger units too.
			shown.WriteString("yMdhms"[:strings.Index("yMdhms", t.text[:1])+1])
		case t.kind == datePart && t.text[0] == 'm' && (len(t.text) > 2 || !s.isMinute(i)):
			shown.WriteString("M")
		case t.kind == datePart:
			shown.WriteString(t.text[:1])
		}
	}
	seconds := secondsOfDay(days)
	for letter, amount := range map[rune]int{'y': int(days), 'M': int(days), 'd': int(days), 'h': seconds / 3600, 'm': seconds / 60 % 60, 's': seconds % 60} {
		if amount != 0 && !strings.ContainsRune(shown.String(), letter) {
			return true
		}
	}
	return false
}

func (s section) fullDateCode(days float64) string {
	switch {
	case s.has(elapsed) || days < 1:
		return "[hh]:mm:ss"
	case secondsOfDay(days) == 0:
		return "yyyy-mm-dd"
	}
	return "yyyy-mm-dd hh:mm:ss"
}

func secondsOfDay(days float64) int {
	return int(math.Mod(math.Round(days*secondsInDay), secondsInDay))
}
