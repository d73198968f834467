//go:build unix

package home

import (
	"fmt"
	"syscall"
)

// Identity stays the same for as long as the directory exists, and differs for a copy of it.
func (d Dir) Identity() (string, error) {
	var info syscall.Stat_t
	err := syscall.Stat(string(d), &info)
	return fmt.Sprint(info.Ino), err
}
