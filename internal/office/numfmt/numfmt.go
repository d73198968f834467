// Package numfmt writes a spreadsheet's number as its format shows it, with English names and separators.
package numfmt

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
)

// keptDigits is how many digits of a number count. A spreadsheet stores more, which are noise.
const keptDigits = 15

// Format is a parsed format code. Its zero value is General.
type Format struct {
	sections []section
	from1904 bool
}

// Parse takes any code. from1904 says that days are counted from that year, and not from 1900.
func Parse(code string, from1904 bool) Format {
	const longest = 255 // in a spreadsheet
	if len(code) > 4*longest {
		return Format{}
	}
	return Format{sections: sectionsOf(code), from1904: from1904}
}

// Builtin gives the code of a format that a file names only by its number. A date that
// is shown in each user's own way gets the one form that cannot be misread.
func Builtin(id int) string {
	codes := []string{
		1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 5: "#,##0", 6: "#,##0", 7: "#,##0.00", 8: "#,##0.00",
		9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?", 13: "# ??/??",
		14: "yyyy-mm-dd", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy",
		18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss", 22: "yyyy-mm-dd hh:mm", 32: "h:mm", 33: "h:mm:ss",
		37: "#,##0;(#,##0)", 38: "#,##0;(#,##0)", 39: "#,##0.00;(#,##0.00)", 40: "#,##0.00;(#,##0.00)",
		41: "#,##0;(#,##0)", 42: "#,##0;(#,##0)", 43: "#,##0.00;(#,##0.00)", 44: "#,##0.00;(#,##0.00)",
		45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0", 48: "##0.0E+0",
	}
	switch {
	case id >= 27 && id <= 31, id >= 34 && id <= 36, id >= 50 && id <= 58: // those of East Asia
		return codes[14]
	case id < 0 || id >= len(codes):
		return ""
	}
	return codes[id]
}

// Show gives a stored number as it is shown, and anything else as it is.
func (f Format) Show(stored string) string {
	value, err := strconv.ParseFloat(stored, 64)
	if err != nil || math.IsInf(value, 0) || math.IsNaN(value) {
		return stored
	}
	s, signed := f.sectionFor(value)
	var text string
	switch {
	case s.isDate() && value >= 0 && value < lastDay:
		return strings.TrimSpace(s.date(value, f.from1904))
	case s.isDate():
		return general(value)
	case s.has(anyNumber) && len(stored) > keptDigits && strings.Trim(stored, "0123456789") == "": // an id that a program wrote
		return stored
	default:
		text = strings.TrimSpace(s.number(math.Abs(value)))
	}
	if value < 0 && signed && strings.ContainsAny(text, "123456789") {
		return "-" + text
	}
	return text
}

// sectionFor also reports whether a negative number needs a sign. One that only a colour marks does.
func (f Format) sectionFor(value float64) (s section, signed bool) {
	all := f.sections[:min(len(f.sections), 3)]
	conditional := slices.ContainsFunc(all, func(s section) bool { return s.condition != "" })
	switch {
	case len(all) == 0:
		return section{tokens: []token{{kind: anyNumber}}}, true
	case conditional:
		s = all[max(0, slices.IndexFunc(all, func(s section) bool { return s.admits(value) }))]
	case value < 0 && len(all) > 1 && all[1].has(anyNumber) == all[0].has(anyNumber):
		return all[1], all[1].literals() == all[0].literals()
	case value == 0 && len(all) > 2:
		return all[2], false
	default:
		s = all[0]
	}
	return s, !strings.ContainsAny(s.literals(), "-(") || !conditional
}

func general(value float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'g', keptDigits, 64), 64) // It was just written.
	if size := math.Abs(rounded); size >= 1e21 || size > 0 && size < 1e-9 {
		return strconv.FormatFloat(rounded, 'E', -1, 64)
	}
	return strconv.FormatFloat(cmp.Or(rounded, 0), 'f', -1, 64)
}
