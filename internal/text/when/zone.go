package when

import (
	"os"
	"strings"
	"time"
)

// LocalZone returns the IANA name of this machine's time zone, or "" if the
// system does not give one. Go's time.Local is only ever called "Local".
func LocalZone(getenv func(string) string) string {
	zone := strings.TrimPrefix(getenv("TZ"), ":")
	if zone == "" || zone == "/etc/localtime" {
		zone, _ = os.Readlink("/etc/localtime") // Windows has none.
	}
	if _, name, isPath := strings.Cut(zone, "zoneinfo/"); isPath {
		return name
	}
	if zone == "" && time.Local.String() == "UTC" { // The system has none at all, as in a container.
		return "UTC"
	}
	return zone
}
