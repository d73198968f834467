package home

import (
	"fmt"
	"os"
	"syscall"
)

// Identity stays the same for as long as the directory exists, and differs for a copy of it.
func (d Dir) Identity() (string, error) {
	info, err := os.Stat(string(d))
	if err != nil {
		return "", err
	}
	return fmt.Sprint(info.Sys().(*syscall.Win32FileAttributeData).CreationTime.Nanoseconds()), nil
}
