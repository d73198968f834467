package schedule

import (
	"fmt"
	"regexp"
	"strings"
	"time"
	_ "time/tzdata" // Windows and small containers have no zones of their own.
)

// Zone finds a time zone by its IANA name, in any letter case.
func Zone(name string) (*time.Location, error) {
	name = strings.ReplaceAll(strings.TrimSpace(name), " ", "_")
	if strings.EqualFold(name, "EST") || strings.EqualFold(name, "MST") {
		return nil, fmt.Errorf("the zone %s has no summer time; give a city's, such as America/New_York or America/Denver", name)
	}
	for _, spelling := range []string{usualSpelling(name), name, strings.ToUpper(name)} {
		// "Local" and "" would mean something else on each node.
		if zone, err := time.LoadLocation(spelling); err == nil && spelling != "Local" && spelling != "" {
			return zone, nil
		}
	}
	return nil, fmt.Errorf("there is no time zone %.60q; give an IANA name, such as Europe/London, America/New_York or UTC", name)
}

// usualSpelling writes each word as the names of zones do.
func usualSpelling(name string) string {
	return regexp.MustCompile(`[a-z]+`).ReplaceAllStringFunc(strings.ToLower(name), func(word string) string {
		switch word {
		case "of", "es", "au":
			return word
		case "us", "utc", "gmt":
			return strings.ToUpper(word)
		}
		return strings.ToUpper(word[:1]) + word[1:]
	})
}
