package upload

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/longrein/longrein/internal/text/words"
)

// Why a file is passed over.
const (
	ignored    = "ignored"
	hidden     = "hidden"
	binary     = "binary"
	empty      = "empty"
	link       = "link"
	unreadable = "unreadable"
)

// MaxUnreadable is how many of the files that cannot be read are named.
const MaxUnreadable = 20

// Reasons lists why a file may be passed over.
func Reasons() []string { return []string{ignored, hidden, binary, empty, link, unreadable} }

// Describe words the counts of files that were passed over, as in "3 files: 1 binary, 2 hidden".
func Describe(passedOver map[string]int) string {
	var parts []string
	total := 0
	for _, why := range slices.Sorted(maps.Keys(passedOver)) {
		parts = append(parts, fmt.Sprintf("%d %s", passedOver[why], why))
		total += passedOver[why]
	}
	return words.Count(total, "file") + ": " + strings.Join(parts, ", ")
}
