package proc

import (
	"os"
	"unsafe"

	"golang.org/x/sys/windows"
)

// PeekPipe reports whether a pipe has data, and whether more may come.
func PeekPipe(file *os.File) (waiting, open bool) {
	peek := windows.NewLazySystemDLL("kernel32.dll").NewProc("PeekNamedPipe")
	var bytes uint32
	// It fails once the pipe is empty and its writer has gone.
	ok, _, _ := peek.Call(file.Fd(), 0, 0, 0, uintptr(unsafe.Pointer(&bytes)), 0) //nolint:gosec // The call fills in the count.
	return bytes > 0, ok != 0
}
