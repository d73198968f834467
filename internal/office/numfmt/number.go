package numfmt

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
)

// number writes a value that is not negative.
func (s section) number(value float64) string {
	value *= math.Pow(100, float64(len(textOf(s.tokens, percent))))
	mark, bar := indexOf(s.tokens, exponent), indexOf(s.tokens, slash)
	switch {
	case math.IsInf(value, 0):
		return "#NUM!"
	case s.has(anyNumber):
		at := indexOf(s.tokens, anyNumber)
		return fill(s.tokens[:at], "") + general(value) + fill(s.tokens[at+1:], "")
	case mark < len(s.tokens):
		return scientific(s.tokens[:mark], s.tokens[mark], s.tokens[mark+1:], value)
	case bar > 0 && bar < len(s.tokens) && s.tokens[bar-1].kind == digit:
		return fraction(s.tokens[:bar], s.tokens[bar+1:], value)
	}
	return decimal(s.tokens, value)
}

// round rounds the decimal digits half up, as a spreadsheet does: 2.675 gives 2.68.
func round(value float64, places int) string {
	exact, _ := new(big.Rat).SetString(strconv.FormatFloat(value, 'e', keptDigits-1, 64)) // It was just written.
	return exact.FloatString(places)
}

func decimal(tokens []token, value float64) string {
	var grouped bool
	for i, t := range tokens {
		switch {
		case t.kind != comma || textOf(tokens[:i], digit) == "":
		case i+1 < len(tokens) && tokens[i+1].kind == digit:
			grouped = true
		default:
			value /= 1000
		}
	}
	at := indexOf(tokens, point)
	places := textOf(tokens[at:], digit)
	if textOf(tokens, digit) == "" {
		return textOf(slices.DeleteFunc(slices.Clone(tokens), func(t token) bool { return t.kind == comma }), literal)
	}
	whole, part, _ := strings.Cut(round(value, len(places)), ".")
	whole = strings.TrimLeft(whole, "0")
	for i := len(whole) - 3; i > 0 && grouped; i -= 3 {
		whole = whole[:i] + "," + whole[i:]
	}
	if grouped { // The digits stay together.
		whole = strings.Repeat("0", max(0, strings.Count(textOf(tokens[:at], digit), "0")-len(whole))) + whole
	}
	part = part[:max(len(strings.TrimRight(part, "0")), strings.LastIndex(places, "0")+1)]
	text := fill(tokens[:at], whole)
	for _, t := range tokens[at:] {
		switch {
		case t.kind == digit && part != "":
			text, part = text+part[:1], part[1:]
		case t.kind != digit && t.kind != comma && (t.kind != point || part != ""):
			text += t.text
		}
	}
	return text
}

// fill puts digits in their places from the right. The first place takes all that are left.
func fill(tokens []token, digits string) (text string) {
	first := indexOf(tokens, digit)
	for i, t := range slices.Backward(tokens) {
		switch {
		case t.kind == comma:
		case t.kind != digit:
			text = t.text + text
		case digits == "":
			text = strings.Trim(t.text, "#?") + text
		case i == first:
			text, digits = digits+text, ""
		default:
			text, digits = digits[len(digits)-1:]+text, digits[:len(digits)-1]
		}
	}
	return text + digits
}

func scientific(mantissa []token, mark token, power []token, value float64) string {
	at := indexOf(mantissa, point)
	step := max(1, len(textOf(mantissa[:at], digit)))
	var n int
	if value > 0 {
		rounded := strconv.FormatFloat(value, 'e', len(textOf(mantissa[at:], digit))+step-1, 64)
		n, _ = strconv.Atoi(rounded[strings.IndexByte(rounded, 'e')+1:]) // It was just written.
		n -= (n%step + step) % step
	}
	scaled := value / math.Pow10(n)
	if math.IsInf(scaled, 0) {
		return general(value)
	}
	sign := strings.TrimSuffix(mark.text[1:], "-")
	if n < 0 {
		sign, n = "-", -n
	}
	return decimal(mantissa, scaled) + mark.text[:1] + sign + fill(power, strconv.Itoa(n))
}

func fraction(before, after []token, value float64) string {
	const mostPlaces = 4
	var written, suffix string
	for _, t := range after {
		if suffix == "" && t.text != "" && strings.Trim(t.text, "0123456789#?") == "" {
			written += t.text
		} else {
			suffix += t.text
		}
	}
	below, err := strconv.Atoi(written)
	if err != nil || below == 0 {
		below = 1
		miss := func(n int) float64 { return math.Abs(math.Round(value*float64(n))/float64(n) - value) }
		for n := 2; n < int(math.Pow10(min(len(written), mostPlaces))); n++ {
			if miss(n) < miss(below)-1e-12 {
				below = n
			}
		}
	}
	first := indexOf(before, digit)
	prefix, above := fill(before[:first], ""), math.Round(value*float64(below))
	whole, rest := math.Floor(above/float64(below)), math.Mod(above, float64(below))
	switch {
	case textOf(before[first:], literal) == "" || whole == 0 && rest > 0:
		return fmt.Sprintf("%s%.0f/%d%s", prefix, above, below, suffix)
	case rest == 0:
		return fmt.Sprintf("%s%.0f%s", prefix, whole, suffix)
	}
	return fmt.Sprintf("%s%.0f %.0f/%d%s", prefix, whole, rest, below, suffix)
}
