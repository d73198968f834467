package inherit

import (
	"math"
	"unsafe"

	"golang.org/x/sys/windows"

	"github.com/longrein/longrein/api"
)

// Shed gives up a low priority, which is the only one that a child inherits. Go
// passes on only the handles that it is given.
func Shed() {
	_ = windows.SetPriorityClass(windows.CurrentProcess(), windows.NORMAL_PRIORITY_CLASS) // Restrictions reports one that stays.
}

// Restrictions returns what holds this process back.
func Restrictions() []api.Restriction {
	var found findings
	switch class, _ := windows.GetPriorityClass(windows.CurrentProcess()); class {
	case windows.BELOW_NORMAL_PRIORITY_CLASS:
		found.add("scheduling", 1, "a priority below normal")
	case windows.IDLE_PRIORITY_CLASS:
		found.add("scheduling", 2, "idle priority")
	}
	if InMortalJob() {
		found.add("job", 1, "a job that ends it when the program that started it exits")
	}
	return found
}

// InMortalJob reports whether this process is in a job that ends its processes when it is closed.
func InMortalJob() bool {
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	// With no handle, the call is about the caller's own job.
	//nolint:gosec // The call takes a pointer to its structure.
	err := windows.QueryInformationJobObject(0, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)), nil)
	return err == nil && limits.BasicLimitInformation.LimitFlags&windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE != 0
}

// OpenFiles returns how many handles this process may have, which Windows hardly limits.
func OpenFiles() int { return math.MaxInt32 / 4 }
