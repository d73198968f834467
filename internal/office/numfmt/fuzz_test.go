package numfmt

import (
	"strconv"
	"testing"
	"unicode/utf8"
)

func FuzzAnyCodeShowsAnyNumberBriefly(f *testing.F) {
	for id := range 50 {
		f.Add(Builtin(id), 46085.625, false)
	}
	f.Add(`[>=100]#,##0.0,"k";[Red]\(0.00E+00\);"none";@`, -1234.5, true)
	f.Add(`[$€-407] # ??/16 [h]:mm:ss.000 AM/PM`, 1e300, false)
	f.Fuzz(func(t *testing.T, code string, value float64, from1904 bool) {
		format, stored := Parse(code, from1904), strconv.FormatFloat(value, 'g', -1, 64)
		for _, shown := range []string{format.Show(stored), format.InFull(stored)} {
			// The largest number has 309 digits, which may have separators, and a code can ask for it more than once.
			if len(shown) > 500*(1+len(code)) || utf8.ValidString(code) && !utf8.ValidString(shown) {
				t.Errorf("%q shows %s as %.2000q", code, stored, shown)
			}
		}
	})
}
