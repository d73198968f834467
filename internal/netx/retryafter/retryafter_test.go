package retryafter

import (
	"cmp"
	"net/http"
	"testing"
	"time"
)

func TestRead(t *testing.T) {
	now := time.Date(2027, 1, 5, 7, 0, 0, 0, time.UTC)
	for _, test := range []struct {
		after, ms string
		want      time.Duration
	}{
		{"2", "", 2 * time.Second},
		{"2", "1500", 1500 * time.Millisecond},
		{"Tue, 05 Jan 2027 07:01:00 GMT", "", time.Minute},
		{"-1", "", 0},
		{"NaN", "", 0},
		{"soon", "", 0},
		{"1e30", "", Longest},
	} {
		if got := Read(http.Header{"Retry-After": {test.after}, "Retry-After-Ms": {test.ms}}, now); got != test.want {
			t.Errorf("%s: got %v, want %v", cmp.Or(test.ms, test.after), got, test.want)
		}
	}
}
