package git

import (
	"io/fs"
	"os"
	"path/filepath"
)

func stampOf(path string) stamp {
	info, err := os.Lstat(path)
	if err != nil {
		return stamp{}
	}
	s := stamp{Mode: modeFile, Size: info.Size(), Modified: info.ModTime().UnixNano(), Changed: info.ModTime().UnixNano()}
	switch {
	case info.Mode()&fs.ModeSymlink != 0:
		s.Mode = modeLink
	case !info.Mode().IsRegular():
		return stamp{}
	}
	return s
}

// readFile returns a file's stamp and, unless it is large, its bytes or its link's target.
func readFile(path string) (stamp, []byte, error) {
	file := stampOf(path)
	switch {
	case file.Mode == modeLink:
		target, err := os.Readlink(path)
		return file, []byte(filepath.ToSlash(target)), err
	case file.large():
		return file, nil, nil
	}
	content, err := os.ReadFile(path)
	return file, content, err
}
