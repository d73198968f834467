package numfmt

import (
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestShow(t *testing.T) {
	const accounting = `_("$"* #,##0.00_);_("$"* \(#,##0.00\);_("$"* "-"??_);_(@_)`
	for _, tt := range [][3]string{
		{"", "0.30000000000000004", "0.3"},
		{"General", "-1.5E-3", "-0.0015"},
		{"", "12345678901234567890", "12345678901234567890"},
		{"0.00", "n/a", "n/a"},
		{"0.00", "2.675", "2.68"},
		{"0.00", "-0.001", "0.00"},
		{"0.##", "3", "3"},
		{"00000", "7", "00007"},
		{"000-0000", "5550100", "555-0100"},
		{"#,##0", "-1234567.5", "-1,234,568"},
		{`0.0,,"M"`, "2450000", "2.5M"},
		{"0.0%", "0.125", "12.5%"},
		{`#,##0.00\ [$€-407]`, "1234.5", "1,234.50 €"},
		{accounting, "-1234.5", "$(1,234.50)"},
		{accounting, "0", "$-"},
		{"0;[Red]0", "-4", "-4"},
		{`"Yes";"Yes";"No"`, "0", "No"},
		{";;;", "4", ""},
		{`General" kg"`, "2.5", "2.5 kg"},
		{`[>=1000]0.0,"k";0`, "1500", "1.5k"},
		{`[>=1000]0.0,"k";0`, "-15", "-15"},
		{"0.00E+00", "0.00012345", "1.23E-04"},
		{"0.0E+0", "9990", "1.0E+4"},
		{"##0.0E+0", "12345", "12.3E+3"},
		{"# ?/?", "1.75", "1 3/4"},
		{"# ??/16", "0.5", "8/16"},
		{Builtin(14), "46085", "2026-03-04"},
		{Builtin(14), "-1", "-1"},
		{`[$-F800]dddd, mmmm d, yyyy`, "46085", "Wednesday, March 4, 2026"},
		{"DD.MM.YY hh:mm", "46085.5625", "04.03.26 13:30"},
		{"h:mm AM/PM", "0.0208333333", "12:30 AM"},
		{"[h]:mm:ss", "1.5", "36:00:00"},
		{"mm:ss.0", "0.000712", "01:01.5"},
	} {
		if got := Parse(tt[0], false).Show(tt[1]); got != tt[2] {
			t.Errorf("%s as %s: got %q, want %q", tt[1], tt[0], got, tt[2])
		}
	}
	if got := Parse(Builtin(14), true).Show("1"); got != "1904-01-02" {
		t.Errorf("from 1904: got %q", got)
	}
}

func TestAnyCodeGivesAShortText(t *testing.T) {
	pieces := strings.Fields(`0 # ? . , % / E+ ; " \ _ [ ] [h] [<5] [$ y m d h s AM/PM General @ 8 é`)
	rapid.Check(t, func(t *rapid.T) {
		code := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 9).Draw(t, "code"), "")
		stored := strconv.FormatFloat(rapid.Float64().Draw(t, "value"), 'g', -1, 64)
		if got := Parse(code, false).Show(stored); len(got) > 1000 {
			t.Fatalf("got %q", got)
		}
	})
}
