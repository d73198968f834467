//go:build unix

package proc

import (
	"cmp"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// SignalNumber returns the number of a signal such as "SIGKILL" or "signal 34", or 0 if it is neither.
func SignalNumber(name string) int {
	number, _ := strconv.Atoi(strings.TrimPrefix(name, "signal ")) // 0 for a name
	return cmp.Or(int(unix.SignalNum(name)), number)
}
