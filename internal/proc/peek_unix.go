//go:build unix

package proc

import (
	"os"

	"golang.org/x/sys/unix"
)

// PeekPipe reports whether a pipe or socket has data, and whether more may come.
func PeekPipe(file *os.File) (waiting, open bool) {
	// In this order, data that comes between the two calls is not taken for the end.
	ready, _ := unix.Poll([]unix.PollFd{{Fd: int32(file.Fd()), Events: unix.POLLIN}}, 0)
	bytes, err := unix.IoctlGetInt(int(file.Fd()), bytesToRead)
	return bytes > 0, err == nil && ready <= 0
}
