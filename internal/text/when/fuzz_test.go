package when

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"testing"
	"time"
)

func FuzzDuration(f *testing.F) {
	for _, seed := range []string{"90m", "1h30m", " 1.5 Hours 2 s", ".5d", "250ms", "15250w", "2562047h47m16.854s", "0s"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		d, err := Duration(text)
		if err != nil {
			return
		}
		if d < 0 {
			t.Fatalf("%q gave %v", text, d)
		}
		// The sum is of floats, and Go drops the part of a nanosecond in each term.
		if want, err := time.ParseDuration(text); err == nil && (d-want).Abs() > time.Duration(len(text))+want/1e12 {
			t.Errorf("%q gave %v, and Go reads it as %v", text, d, want)
		}
		if twice, err := Duration(text + " " + text); err == nil && (twice-d-d).Abs() > 1+d/1e12 {
			t.Errorf("%q gave %v, and twice over %v", text, d, twice)
		}
	})
}

func FuzzShortReadsBack(f *testing.F) {
	for _, seed := range []time.Duration{0, 999 * time.Millisecond, 9960 * time.Millisecond, 59500 * time.Millisecond, 86390 * time.Second, math.MaxInt64} {
		f.Add(int64(seed))
	}
	f.Fuzz(func(t *testing.T, nanoseconds int64) {
		d := max(time.Duration(nanoseconds), 0)
		text := Short(time.Duration(nanoseconds))
		// At worst, a twentieth of a second is rounded off one second.
		if back, err := Duration(text); err != nil || (back-d).Abs() > time.Millisecond+d/20 {
			t.Errorf("%v is written %q, which reads as %v, %v", d, text, back, err)
		}
	})
}

// oddNow returns a time in a zone whose clocks do something awkward, such as skip midnight or a whole day.
func oddNow(t *testing.T, unix uint32, zone uint8) time.Time {
	zones := []string{"UTC", "America/New_York", "America/Havana", "Australia/Lord_Howe", "Pacific/Apia", "Asia/Kathmandu", "Africa/Casablanca"}
	loc, err := time.LoadLocation(zones[int(zone)%len(zones)])
	if err != nil {
		t.Fatal(err)
	}
	return time.Unix(int64(unix), 0).In(loc)
}

func FuzzTime(f *testing.F) {
	for i, seed := range []string{
		"in 2d", "now", "7:30pm", "fri at 17:00", "tomorrow", "Jan 9, 2027 7:30am", "2027-11-07 01:30", "2027-01-09t07:30:00.5z", "2027-01-09 07:30 +0100",
		"2027-01-09T07:30+24:00", "9999-12-31 23:59 -0100", "0000-01-01",
	} {
		f.Add(seed, uint32(1_800_000_000), uint8(i))
	}
	f.Fuzz(func(t *testing.T, text string, unix uint32, zone uint8) {
		now := oddNow(t, unix, zone)
		got, err := Time(text, now)
		if err != nil {
			return
		}
		// It is sent to the daemon as JSON.
		var sent time.Time
		if data, err := json.Marshal(got); err != nil || json.Unmarshal(data, &sent) != nil || sent.Sub(got).Abs() >= time.Minute {
			t.Fatalf("%q gave %v, which is sent as %v, %v", text, got, sent, err)
		}
		if back, err := Time(sent.Format(time.RFC3339Nano), now); err != nil || !back.Equal(sent) {
			t.Errorf("%q gave %v, which reads back as %v, %v", text, sent, back, err)
		}
		if other, err := Time(" "+strings.ToLower(text)+"\t", now); err != nil || !other.Equal(got) {
			t.Errorf("%q gave %v, but in lower case and with spaces %v, %v", text, got, other, err)
		}
	})
}

func FuzzClockMeansItsNextShowing(f *testing.F) {
	f.Add(uint32(1_805_000_000), uint8(1), uint16(150))  // The clocks are about to skip 02:30.
	f.Add(uint32(1_825_566_300), uint8(1), uint16(90))   // They have shown 01:30 once, and will again.
	f.Add(uint32(1_325_196_000), uint8(4), uint16(7*60)) // They will skip tomorrow.
	f.Fuzz(func(t *testing.T, unix uint32, zone uint8, minute uint16) {
		now, text := oddNow(t, unix, zone), fmt.Sprintf("%02d:%02d", minute/60%24, minute%60)
		got, err := Time(text, now)
		if err != nil {
			_, before := now.Add(-day).Zone()
			if _, after := now.Add(2 * day).Zone(); after <= before || !strings.Contains(err.Error(), "skip") {
				t.Fatalf("%s at %v: %v", text, now, err)
			}
			return
		}
		// Where midnight is skipped, 00:00 is the day's start.
		shown := got.Format("15:04") == text || text == "00:00" && got.Add(-time.Second).Day() != got.Day()
		if !shown || !got.After(now) || got.Sub(now) > 25*time.Hour {
			t.Errorf("%s at %v gave %v", text, now, got)
		}
	})
}
