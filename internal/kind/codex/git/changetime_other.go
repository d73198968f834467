//go:build !linux && !darwin

package git

import "io/fs"

// changeTime is when a file was last written.
func changeTime(info fs.FileInfo) int64 { return info.ModTime().UnixNano() }
