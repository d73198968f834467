package git

import (
	"slices"

	"golang.org/x/sys/unix"
)

// mayBeHeld reports whether any git is running, since the list of processes does not say where each works.
func mayBeHeld(_, _ string) bool {
	processes, err := unix.SysctlKinfoProcSlice("kern.proc.all")
	return err != nil || slices.ContainsFunc(processes, func(process unix.KinfoProc) bool {
		return unix.ByteSliceToString(process.Proc.P_comm[:]) == "git"
	})
}
