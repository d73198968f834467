//go:build unix

package git

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

func stampOf(path string) stamp {
	var stat unix.Stat_t
	if unix.Lstat(path, &stat) != nil {
		return stamp{}
	}
	return stampFrom(&stat)
}

func stampFrom(stat *unix.Stat_t) stamp {
	s := stamp{Mode: modeFile, Size: stat.Size, Modified: stat.Mtim.Nano(), Changed: stat.Ctim.Nano()}
	switch fileType := stat.Mode & unix.S_IFMT; {
	case fileType == unix.S_IFLNK:
		s.Mode = modeLink
	case fileType != unix.S_IFREG:
		return stamp{}
	case stat.Mode&unix.S_IXUSR != 0:
		s.Mode = modeProgram
	}
	return s
}

// readFile returns a file's stamp and, unless it is large, its bytes or its link's
// target. A task's start waits for this on each untracked file, and package os
// takes twice as long.
func readFile(path string) (stamp, []byte, error) {
	// A pipe that has taken the file's place must not hang it.
	fd, err := unix.Open(path, unix.O_RDONLY|unix.O_NOFOLLOW|unix.O_NONBLOCK|unix.O_CLOEXEC, 0)
	if errors.Is(err, unix.EINTR) {
		return readFile(path)
	}
	if err != nil {
		file := stampOf(path)
		if file.Mode != modeLink {
			return file, nil, err
		}
		target, err := os.Readlink(path)
		return file, []byte(target), err
	}
	defer unix.Close(fd)
	var stat unix.Stat_t
	if err := unix.Fstat(fd, &stat); err != nil {
		return stamp{}, nil, err
	}
	file := stampFrom(&stat)
	if file.large() {
		return file, nil, nil
	}
	content := make([]byte, file.Size)
	for filled := 0; filled < len(content); {
		n, err := unix.Read(fd, content[filled:])
		if errors.Is(err, unix.EINTR) {
			continue
		}
		if n <= 0 { // With no error, it has shrunk.
			return file, content[:filled], err
		}
		filled += n
	}
	return file, content, nil
}
