//go:build !linux

package acp

// Only on Linux does the sandbox need something in the place of a missing file.

func addStandIns(string, []string) (release func()) { return func() {} }

func removeStandIns(string, []string) {}
