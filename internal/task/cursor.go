package task

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/longrein/longrein/internal/refuse"
)

// CursorAfter is the next_cursor of a list that is sorted by a time and then by id, given those of its last row.
func CursorAfter(at time.Time, id string) *string {
	return new(fmt.Sprintf("%d_%s", at.UnixMicro(), id))
}

// ParseCursor returns that time, in microseconds, and that id.
func ParseCursor(cursor string) (micros int64, id string, err error) {
	text, id, _ := strings.Cut(cursor, "_")
	micros, err = strconv.ParseInt(text, 10, 64)
	if err != nil || !Ref(id).IsID() {
		return 0, "", refuse.Invalid("cursor", "is not a next_cursor of this server; leave it out to start from the newest")
	}
	return micros, id, nil
}
