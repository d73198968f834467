package git

import (
	"errors"
	"strings"
	"unsafe"

	"golang.org/x/sys/windows"
)

// mayBeHeld reports whether any git is running, since the list of processes does not say where each works.
func mayBeHeld(_, _ string) bool {
	processes, err := windows.CreateToolhelp32Snapshot(windows.TH32CS_SNAPPROCESS, 0)
	if err != nil {
		return true
	}
	defer windows.CloseHandle(processes) //nolint:errcheck // It was only read.
	process := windows.ProcessEntry32{Size: uint32(unsafe.Sizeof(windows.ProcessEntry32{}))}
	err = windows.Process32First(processes, &process)
	for err == nil {
		if strings.EqualFold(windows.UTF16ToString(process.ExeFile[:]), "git.exe") {
			return true
		}
		err = windows.Process32Next(processes, &process)
	}
	return !errors.Is(err, windows.ERROR_NO_MORE_FILES)
}
