package schema

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
)

// The library ignores "format", and divides floats for "multipleOf", by which 19.99 is no multiple of 0.01.
// Both are restated here in keywords that it does check, so they count under anyOf, oneOf and not as any other does.

// The parts of dates and times, from RFC 3339.
const (
	dayOfAnyYear = `(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31`
	leapYear     = `\d\d(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00`
	date         = `(?:\d{4}-(?:` + dayOfAnyYear + `)|(?:` + leapYear + `)-02-29)`
	hourMinute   = `(?:[01]\d|2[0-3]):[0-5]\d`
	timeWithZone = hourMinute + `:(?:[0-5]\d|60)(?:\.\d+)?(?:[Zz]|[+-]` + hourMinute + `)`
	days         = `(?:\d+Y(?:\d+M)?(?:\d+D)?|\d+M(?:\d+D)?|\d+D)`
	seconds      = `\d+(?:\.\d+)?S`
	hours        = `T(?:\d+H(?:\d+M)?(?:` + seconds + `)?|\d+M(?:` + seconds + `)?|` + seconds + `)`
)

// The parts of addresses. Letters of any script are allowed, as people write them.
const (
	octet    = `(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)`
	ipv4     = octet + `(?:\.` + octet + `){3}`
	label    = `[\pL\pN](?:[\pL\pM\pN-]{0,61}[\pL\pM\pN])?`
	hostname = label + `(?:\.` + label + `)*`
	mailWord = "[\\pL\\pM\\pN!#$%&'*+/=?^_`{|}~-]+"
	email    = `(?:` + mailWord + `(?:\.` + mailWord + `)*|"[^"]+")@(?:` + hostname + `|\[[^\[\]\s]+\])`
	uriText  = `(?:[\pL\pM\pN._~:/?#\[\]@!$&'()*+,;=-]|%[[:xdigit:]]{2})*`
	uri      = `[A-Za-z][A-Za-z\d+.-]*:` + uriText
)

// ipv6 has eight groups, of which the last two may be written as an IPv4 address. A "::" stands for one or more.
func ipv6() string {
	const group = `[[:xdigit:]]{1,4}`
	forms := []string{fmt.Sprintf(`(?:%[1]s:){6}(?:%[1]s:%[1]s|%[2]s)`, group, ipv4)}
	for before := range 8 {
		head := cmp.Or(strings.Repeat(group+":", before), ":") + ":"
		forms = append(forms, head)
		if before <= 6 {
			forms = append(forms, fmt.Sprintf(`%s(?:%s:){0,%d}%[2]s`, head, group, 6-before))
		}
		if before <= 5 {
			forms = append(forms, fmt.Sprintf(`%s(?:%s:){0,%d}%s`, head, group, 5-before, ipv4))
		}
	}
	return strings.Join(forms, "|")
}

// patternOf returns what a text of a format must match, or "" for a format that is not checked.
func patternOf(format string) string {
	var pattern string
	switch format {
	case "date":
		pattern = date
	case "time":
		pattern = timeWithZone
	case "date-time":
		pattern = date + `[Tt]` + timeWithZone
	case "duration":
		pattern = `P(?:` + days + `(?:` + hours + `)?|` + hours + `|\d+W)`
	case "email", "idn-email":
		pattern = email
	case "hostname", "idn-hostname":
		pattern = hostname
	case "ipv4":
		pattern = ipv4
	case "ipv6":
		pattern = ipv6()
	case "uri", "iri":
		pattern = uri
	case "uri-reference", "iri-reference":
		pattern = uriText
	case "uuid":
		pattern = `[[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}`
	default:
		return ""
	}
	return `^(?:` + pattern + `)$`
}

// restateFormat gives a part of the schema the pattern of its format.
func (s *Schema) restateFormat(part *jsonschema.Schema) {
	pattern := patternOf(part.Format)
	if pattern == "" {
		return
	}
	part.AllOf = append(part.AllOf, &jsonschema.Schema{Pattern: pattern})
	s.formatsByPattern[pattern] = part.Format
}

// nameFormats rewords a complaint of the library's about such a pattern, which the user never wrote.
func (s *Schema) nameFormats(complaint string) string {
	for pattern, format := range s.formatsByPattern {
		complaint = strings.ReplaceAll(complaint, fmt.Sprintf("does not match regular expression %q", pattern), "is not a valid "+format)
	}
	return regexp.MustCompile(`(?:/allOf/\d+)?: pattern(: ".*" is not a valid)`).ReplaceAllString(complaint, ": format$1")
}

// fraction is a multipleOf that is no whole number.
type fraction struct {
	step float64
	// misjudged has as its enum those numbers of the current answer that are multiples, though the library says otherwise.
	misjudged *jsonschema.Schema
}

// restateMultipleOf lets a number pass that the library takes for a multiple, or else is among the misjudged.
func (s *Schema) restateMultipleOf(part *jsonschema.Schema) {
	step := part.MultipleOf
	if step == nil || *step == math.Trunc(*step) {
		return
	}
	f := fraction{step: *step, misjudged: new(jsonschema.Schema)}
	s.fractions = append(s.fractions, f)
	part.MultipleOf = nil
	part.AllOf = append(part.AllOf, &jsonschema.Schema{
		If:   &jsonschema.Schema{MultipleOf: step},
		Else: &jsonschema.Schema{If: f.misjudged, Else: &jsonschema.Schema{MultipleOf: step}}, // The second gives the complaint.
	})
}

// findMisjudged returns such numbers of an answer, each once. The list is never nil, since that would be no enum at all.
func (f fraction) findMisjudged(answer any) []any {
	found := []any{}
	seen := map[float64]bool{}
	eachNumber(answer, func(n float64) {
		quotient := n / f.step
		if !seen[n] && quotient != math.Trunc(quotient) && new(big.Rat).Quo(decimal(n), decimal(f.step)).IsInt() {
			found = append(found, n)
		}
		seen[n] = true
	})
	return found
}

// decimal returns a number as it was written, and not as the nearest float.
func decimal(n float64) *big.Rat {
	exact, _ := new(big.Rat).SetString(strconv.FormatFloat(n, 'g', -1, 64)) // Any number from JSON can be read.
	return exact
}

func eachNumber(value any, take func(float64)) {
	switch value := value.(type) {
	case float64:
		take(value)
	case map[string]any:
		for _, inner := range value {
			eachNumber(inner, take)
		}
	case []any:
		for _, inner := range value {
			eachNumber(inner, take)
		}
	}
}
