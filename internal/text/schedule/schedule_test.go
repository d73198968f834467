package schedule

import (
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/internal/testkit"
)

// slots writes the slots that follow a reading of the clocks in a zone.
func slots(t *testing.T, text, zoneName, after string, n int) string {
	t.Helper()
	zone := testkit.Must(Zone(zoneName))
	s, err := Parse(text, zone)
	if err != nil {
		t.Fatal(err)
	}
	at := testkit.Must(time.ParseInLocation("2006-01-02 15:04", after, zone))
	var all []string
	for range n {
		at = s.Next(at)
		all = append(all, at.In(zone).Format("Mon Jan 2 15:04 -07"))
	}
	return strings.Join(all, ", ")
}

func TestEverySpellingOfASchedule(t *testing.T) {
	for want, spellings := range map[string][]string{
		"Fri Jan 1 12:15 +00, Fri Jan 1 12:30 +00":   {"15m", " 15 Minutes ", "every 15 min", "*/15 * * * *", "0,15,30,45  *\t* * *"},
		"Fri Jan 1 13:00 +00, Fri Jan 1 14:00 +00":   {"1h", "hour", "hourly", "@hourly", "*/60 * * * *"},
		"Sat Jan 2 02:00 +00, Sun Jan 3 02:00 +00":   {"02:00", "2:00", "2am", "2 AM", "daily 02:00", "Every night at 2am", "day at 02:00", "02:00 daily", "0 2 * * *", "weekends 02:00", "sat-sun 2:00"},
		"Mon Jan 4 07:30 +00, Tue Jan 5 07:30 +00":   {"weekdays 07:30", "Weekday at 7:30am", "07:30 on weekdays", "mon-fri 07:30", "Monday to Friday 07:30", "mon through fri 7.30", "weekdays 7.30am", "30 7 * * MON-fri", "30 7 * * 1-5"},
		"Mon Jan 4 09:00 +00, Mon Jan 11 09:00 +00":  {"monday 09:00", "Mondays at 9am", "mon 9:00", "9am monday", "each Monday 9 a.m.", "weekly on monday 9am", "0 9 * * 1"},
		"Fri Jan 1 23:00 +00, Fri Jan 8 23:00 +00":   {"friday at 23", "23 on friday", "at 23 every friday", "friday night at 11pm"},
		"Tue Jan 5 12:00 +00, Thu Jan 7 12:00 +00":   {"tue,thu 12:00", "Tues, Thurs noon", "tuesday and thursday at 12pm"},
		"Sun Jan 3 00:00 +00, Sun Jan 10 00:00 +00":  {"sunday", "weekly", "0 0 * * 7", "0 0 * * 0"},
		"Mon Feb 1 00:00 +00, Mon Mar 1 00:00 +00":   {"monthly", "@monthly", "0 0 1 * *"},
		"Sun Jan 3 00:00 +00, Mon Jan 4 00:00 +00":   {"0 0 3 * mon"}, // Either field for the day will do.
		"Sun Jan 31 00:00 +00, Sun Feb 28 00:00 +00": {"0 0 L * *"},
		"Tue Feb 29 00:00 +00, Sun Feb 29 00:00 +00": {"0 0 29 2 *"},
	} {
		for _, text := range spellings {
			testkit.Equal(t, text, slots(t, text, "UTC", "2027-01-01 12:00", 2), want)
		}
	}
}

func TestClockChanges(t *testing.T) {
	for _, tt := range []struct{ name, every, zone, after, want string }{
		{"a time that spring skips fires once, after the gap", "02:00", "America/New_York", "2027-03-13 12:00", "Sun Mar 14 03:00 -04, Mon Mar 15 02:00 -04"},
		{"so does a later one in the gap", "02:30", "America/New_York", "2027-03-13 12:00", "Sun Mar 14 03:00 -04, Mon Mar 15 02:30 -04"},
		{"several in the gap fire once", "*/20 * * * *", "America/New_York", "2027-03-14 01:50", "Sun Mar 14 03:00 -04, Sun Mar 14 03:20 -04"},
		{"a missing midnight fires on its own day", "0 0 5 9 *", "America/Santiago", "2027-09-01 12:00", "Sun Sep 5 01:00 -03, Tue Sep 5 00:00 -03"},
		{"a time that autumn repeats fires once", "01:30", "Europe/London", "2027-10-30 12:00", "Sun Oct 31 01:30 +01, Mon Nov 1 01:30 +00"},
		{"nothing fires again through the repeated hour", "*/30 * * * *", "Europe/London", "2027-10-31 00:45", "Sun Oct 31 01:00 +01, Sun Oct 31 01:30 +01, Sun Oct 31 02:00 +00"},
		{"a length of time takes no notice", "30m", "Europe/London", "2027-10-31 00:45", "Sun Oct 31 01:15 +01, Sun Oct 31 01:45 +01, Sun Oct 31 01:15 +00"},
	} {
		testkit.Equal(t, tt.name, slots(t, tt.every, tt.zone, tt.after, strings.Count(tt.want, ",")+1), tt.want)
	}
}

func TestBadScheduleIsRefusedWithAnExample(t *testing.T) {
	for why, texts := range map[string][]string{
		"never fires":       {"0 0 30 2 *", "0 0 31 4,6 *"},
		"once a minute":     {"30s", "59.9s", "0m", "second", "* * * * * *", "0 0 1 1 * 2020"},
		"has seconds":       {"02:00:30"},
		"over ten years":    {"9999w"},
		"at what time":      {"night", "monday night", "at"},
		"or of the next":    {"friday night at 1am", "2am weekday night", "friday night at midnight"},
		"on which day":      {"weekly at 9am"},
		"hour 9 without":    {"weekdays at 9", "monday 9", "daily at 9 o'clock", "at 9", "9 on friday", "at 9 every weekday", "mon-fri 9h"},
		"is not a schedule": {"", "15", "soon", "25:00", "someday 09:00", "61 * * * *", "* * * *", "TZ=Asia/Tokyo 0 2 * * *", "@reboot", "@every 1s", "2027-01-05 07:30", "0 0 * * \x00"},
	} {
		for _, text := range texts {
			_, err := Parse(text, time.UTC)
			if err == nil || !strings.Contains(err.Error(), why) || !strings.Contains(err.Error(), "weekdays 07:30") {
				t.Errorf("%q: got %v, want %q and an example", text, err, why)
			}
		}
	}
}

func TestZones(t *testing.T) {
	for typed, want := range map[string]string{
		"europe/london": "Europe/London", "AMERICA/NEW YORK": "America/New_York", "utc": "UTC", "us/pacific": "US/Pacific",
		"america/port-au-prince": "America/Port-au-Prince", "Antarctica/McMurdo": "Antarctica/McMurdo",
	} {
		if zone, err := Zone(typed); err != nil || !strings.EqualFold(zone.String(), want) {
			t.Errorf("%q: got %v and %v, want %s", typed, zone, err, want)
		}
	}
	for _, typed := range []string{"Mars/Olympus", "local", "", "../../etc/passwd", "/etc/localtime", "Europe"} {
		if _, err := Zone(typed); err == nil || !strings.Contains(err.Error(), "Europe/London") {
			t.Errorf("%q: got %v, want a refusal with an example", typed, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{"15m", "weekdays 07:30", "9am mon-wed", "*/5 1-3 L jan *"} {
		f.Add(text)
	}
	zone := testkit.Must(Zone("Australia/Lord_Howe"))
	f.Fuzz(func(t *testing.T, text string) {
		s, err := Parse(text, zone)
		if err != nil {
			return
		}
		first := s.Next(time.Date(2027, 10, 2, 15, 0, 0, 0, time.UTC))
		if gap := s.Next(first).Sub(first); gap < time.Minute {
			t.Errorf("%q fires again after %s", text, gap)
		}
	})
}
