//go:build unix && !linux

package cli

// bytesToRead is the ioctl FIONREAD.
const bytesToRead = 0x4004667f
