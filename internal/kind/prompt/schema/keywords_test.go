package schema

import (
	"fmt"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/internal/testkit"
)

func fitsFormat(format, text string) bool {
	s := testkit.Must(Compile(fmt.Appendf(nil, `{"type": "string", "format": %q}`, format)))
	return s.Check(fmt.Sprintf("%q", text)) == nil
}

func TestFormatIsChecked(t *testing.T) {
	for _, test := range []struct{ format, good, bad string }{
		{"date", "2027-01-05", "5 Jan 2027|2027-1-5|2027-01-05\n|2027-01-05T07:30:00Z|unknown|"},
		{"time", "07:30:00Z|23:59:60.5+05:30", "07:30|07:30:00|24:00:00Z"},
		{"date-time", "2027-01-05T07:30:00Z|2027-01-05t07:30:00.123-08:00", "2027-01-05|2027-01-05T07:30:00|2027-02-30T07:30:00Z"},
		{"duration", "P1Y2M3DT4H5M6S|P2W|PT0.5S|PT90M|P1D", "P|PT|P1DT|1h|P1H"},
		{"email", `a.b+c@example.com|o'neil@mail.example.org|zoë@bücher.example`, "n/a|a@|a b@example.com|a..b@example.com|Ann <a@example.com>"},
		{"hostname", "example.com|a-1", "-a.example|a..b|http://example.com"},
		{"uri", "https://example.com/a%20b?c=d#e|mailto:a@example.com|http://[::1]:80/|https://example.com/é", "example.com|/a|https://example.com/a b|https://example.com/%zz"},
		{"uri-reference", "/a|#b|https://example.com", "a b"},
		{"uuid", "3F9C1A7E-0000-4000-8000-00000000000a", "3f9c1a7e"},
		{"one-of-its-own", "anything", ""},
	} {
		for text := range strings.SplitSeq(test.good, "|") {
			testkit.Equal(t, test.format+" "+text, fitsFormat(test.format, text), true)
		}
		for text := range strings.SplitSeq(test.bad, "|") {
			testkit.Equal(t, test.format+" "+text, fitsFormat(test.format, text), test.bad == "")
		}
	}
}

func TestDatesAndAddressesAreThoseOfTheStandardLibrary(t *testing.T) {
	var dates []string
	for year := 1896; year <= 2104; year++ {
		dates = append(dates, fmt.Sprint(year, "-02-29"))
	}
	for month := range 14 {
		for day := range 33 {
			dates = append(dates, fmt.Sprintf("2027-%02d-%02d", month, day))
		}
	}
	for _, text := range dates {
		_, err := time.Parse(time.DateOnly, text)
		testkit.Equal(t, text, fitsFormat("date", text), err == nil)
	}

	addresses := []string{"255.0.10.199", "256.1.1.1", "01.1.1.1", "1.1.1", "1::2::3", "12345::"}
	for before := range 9 {
		for after := range 9 {
			for _, end := range []string{"f", "1.2.3.4"} {
				head, tail := strings.Repeat("A1:", before), strings.Repeat("b:", after)+end
				addresses = append(addresses, head+tail, head+":"+tail, "::"+tail, head+":")
			}
		}
	}
	for _, text := range addresses {
		address, _ := netip.ParseAddr(text)
		testkit.Equal(t, "ipv4 "+text, fitsFormat("ipv4", text), address.Is4())
		testkit.Equal(t, "ipv6 "+text, fitsFormat("ipv6", text), address.Is6())
	}
}

func TestFormatAndMultipleOfCountWhereverTheyStand(t *testing.T) {
	s := testkit.Must(Compile([]byte(`{"type": "object", "properties": {
		"due": {"type": ["string", "null"], "format": "date", "pattern": "^2"},
		"at": {"oneOf": [{"type": "string", "format": "date"}, {"type": "string", "format": "date-time"}]},
		"price": {"anyOf": [{"type": "number", "multipleOf": 0.01}, {"type": "null"}]},
		"steps": {"items": {"multipleOf": 0.1}}}}`)))
	for answer, want := range map[string]string{
		`{"due": null, "at": "2027-01-05", "price": 19.99, "steps": [0.3, 0.7, 2]}`: "<nil>",

		`{"due": "2027-02-30"}`:  `format: "2027-02-30" is not a valid date`,
		`{"due": "1999-01-01"}`:  "pattern",
		`{"at": "soon"}`:         "oneOf",
		`{"price": 19.995}`:      "anyOf",
		`{"steps": [0.3, 0.35]}`: "not a multiple of 0.1",
	} {
		if err := s.Check(answer); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: %v, want %q", answer, err, want)
		}
	}
}
