//go:build unix && !linux

package proc

// bytesToRead is the ioctl FIONREAD.
const bytesToRead = 0x4004667f
