package sandbox

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"syscall"
)

// protect makes a mount point of every step on the way to a protected or hidden path that
// the tree could otherwise replace. The kernel lets nobody inside remove or rename one.
func (v *view) protect(p Policy, held *placeholders) error {
	for _, path := range slices.Concat(p.Protected, existing(p.Hidden), []string{p.Scratch}) {
		way := follow(path)
		for _, link := range way.links {
			if v.at(link) == writable && !slices.Contains(v.pinned, link) {
				v.pinned = append(v.pinned, link)
			}
		}
		steps := append(above(way.end), way.end)
		for _, link := range way.links {
			steps = append(steps, above(link)...)
		}
		for _, step := range steps {
			if err := v.pin(step, held); err != nil {
				return fmt.Errorf("protect %s from the task: %w", path, err)
			}
		}
	}
	return nil
}

// pin makes path a mount point, with the access that it has, if its folder can be written.
func (v *view) pin(path string, held *placeholders) error {
	dir := filepath.Dir(path)
	if dir == path || v.at(dir) != writable || !isDir(dir) {
		return nil
	}
	err := held.ensure(path)
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS) {
		// The tree cannot create it either, so long as it cannot change the folder's mode.
		v.layout[dir] = readOnly
		return nil
	}
	v.layout[path] = v.at(path)
	return err
}
