package inherit

import "golang.org/x/sys/unix"

// darwinProcess is PRIO_DARWIN_PROCESS. It says whether a process is in the background,
// where its processor, disk and network are throttled.
const darwinProcess = 4

func shedSystem() { _ = unix.Setpriority(darwinProcess, 0, 0) }

func niceness() int {
	nice, _ := unix.Getpriority(unix.PRIO_PROCESS, 0) // It cannot fail for this process.
	return nice
}

func (f *findings) addSystem() {
	if background, err := unix.Getpriority(darwinProcess, 0); err == nil && background != 0 {
		f.add("scheduling", 1, "background scheduling")
	}
}
