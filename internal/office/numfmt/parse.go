package numfmt

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

type kind int

const (
	literal   kind = iota
	anyNumber      // General, or @
	digit          // 0, # or ?
	point
	comma
	percent
	exponent // E+ or E-
	slash
	datePart // a run of y, m, d, h or s, in lower case
	elapsed  // such a run in brackets
	halfDay  // AM/PM
)

type token struct {
	kind kind
	text string
}

// section is the part of a code that is for positive numbers, for negative ones or for zero.
type section struct {
	tokens    []token
	condition string // such as "<=100"
}

var lexeme = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?is)"[^"]*"?|[\\_*].|\[[^]]*]|general|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+|.`)
})

func sectionsOf(code string) []section {
	if code == "" {
		return nil
	}
	all := []section{{}}
	for _, text := range lexeme().FindAllString(code, -1) {
		s := &all[len(all)-1]
		switch {
		case text == ";":
			all = append(all, section{})
		case len(text) > 2 && text[0] == '[' && strings.ContainsAny(text[1:2], "<=>"):
			s.condition = strings.Trim(text, "[]")
		default:
			s.tokens = append(s.tokens, tokenOf(text))
		}
	}
	return all
}

func tokenOf(text string) token {
	lower := strings.ToLower(text)
	switch {
	case text[0] == '"':
		return token{literal, strings.Trim(text, `"`)}
	case text[0] == '\\':
		return token{literal, text[1:]}
	case text[0] == '_', text[0] == '*': // They only pad.
		return token{}
	case strings.HasPrefix(text, "[$"):
		currency, _, _ := strings.Cut(strings.TrimSuffix(text[2:], "]"), "-")
		return token{literal, currency}
	case slices.Contains([]string{"[h]", "[hh]", "[m]", "[mm]", "[s]", "[ss]"}, lower):
		return token{elapsed, strings.Trim(lower, "[]")}
	case text[0] == '[': // a colour
		return token{}
	case lower == "general", text == "@":
		return token{kind: anyNumber}
	case lower == "am/pm", lower == "a/p":
		return token{halfDay, text}
	case lower == "e+", lower == "e-":
		return token{exponent, text}
	case strings.ContainsAny(lower[:1], "ymdhs"):
		return token{datePart, lower}
	}
	signs := map[string]kind{"0": digit, "#": digit, "?": digit, ".": point, ",": comma, "%": percent, "/": slash}
	return token{signs[text], text}
}

func (s section) has(k kind) bool { return indexOf(s.tokens, k) < len(s.tokens) }

func (s section) isDate() bool { return s.has(datePart) || s.has(elapsed) }

// indexOf gives the number of tokens if none is of that kind.
func indexOf(tokens []token, k kind) int {
	if i := slices.IndexFunc(tokens, func(t token) bool { return t.kind == k }); i >= 0 {
		return i
	}
	return len(tokens)
}

// textOf joins the tokens of one kind.
func textOf(tokens []token, k kind) (text string) {
	for _, t := range tokens {
		if t.kind == k {
			text += t.text
		}
	}
	return text
}

func (s section) literals() string { return strings.TrimSpace(textOf(s.tokens, literal)) }

func (s section) admits(value float64) bool {
	number := strings.TrimLeft(s.condition, "<=>")
	limit, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if err != nil {
		return true
	}
	sign := "="
	if value < limit {
		sign = "<"
	} else if value > limit {
		sign = ">"
	}
	return strings.Contains(strings.TrimSuffix(s.condition, number), sign)
}
