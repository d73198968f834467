package region

import (
	"strings"
	"testing"

	"github.com/longrein/longrein/internal/text/when"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		"gb": "GB", "Uk": "GB", "us_cal_ciso": "US-CAL-CISO", "germany": "DE", "ercot": "US-TEX-ERCO",
		"CAISO_NORTH": "US-CAL-CISO", "WattTime:pjm_dc": "watttime:PJM_DC", "electricitymaps:br-cs": "electricitymaps:BR-CS",
	} {
		if got, err := Parse(text); err != nil || got.Code != want {
			t.Errorf("Parse(%q) = %q, %v; want %q", text, got.Code, err, want)
		}
	}
	for text, want := range map[string]string{
		"US-CAL-CSIO": `Did you mean "US-CAL-CISO"?`, "germny": `Did you mean "Germany"?`, "GBB": `Did you mean "GB"?`,
		"us": "US-TEX-ERCO", "": "no region", "watttime:a b": "no region",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%q) gave %v, want an error with %q", text, err, want)
		}
	}
}

func TestOfTimeZone(t *testing.T) {
	for tz, want := range map[string]string{
		"Europe/London": "GB", ":Europe/Berlin": "DE", "/usr/share/zoneinfo/America/Los_Angeles": "US-CAL-CISO",
		"UTC": "", "America/Chicago": "", "Asia/Kolkata": "", "Africa/Abidjan": "",
	} {
		got, ok := OfTimeZone(when.LocalZone(func(string) string { return tz }))
		if got.Code != want || ok != (want != "") {
			t.Errorf("TZ=%s gives %q, %v; want %q", tz, got.Code, ok, want)
		}
	}
}

func TestENTSOECoversTheContinent(t *testing.T) {
	for _, r := range All() {
		if strings.HasPrefix(r.timeZones, "Europe/") && r.UK == "" && r.Caveat == "" && len(r.ENTSOE) != 16 {
			t.Errorf("%s has the area code %q", r.Code, r.ENTSOE)
		}
	}
}
