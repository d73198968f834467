package cli

import (
	"context"
	"io"
	"io/fs"
	"os"
	"time"

	"github.com/longrein/longrein/internal/proc"
)

// inputState is what can be told of standard input without taking any of it.
type inputState int

const (
	inputNone       inputState = iota // a terminal, a device, or the end of the data
	inputWaiting                      // data that nobody has begun to read
	inputPartRead                     // the rest of a file, as in a shell's "while read" loop
	inputOpenPipe                     // no data, but a writer
	inputOpenSocket                   // the same, as many programs give every child
)

// Nothing tells a slow writer from one that will never write, so each gets only so long.
const (
	pipePatience   = 2 * time.Second
	socketPatience = 200 * time.Millisecond
	peekEvery      = 5 * time.Millisecond
)

// awaitInput is peekInput, after giving a silent writer time to begin.
func awaitInput(ctx context.Context, input io.Reader) inputState {
	patience := map[inputState]time.Duration{inputOpenPipe: pipePatience, inputOpenSocket: socketPatience}
	for began := time.Now(); ; time.Sleep(peekEvery) {
		state := peekInput(input)
		if time.Since(began) >= patience[state] || ctx.Err() != nil {
			return state
		}
	}
}

// peekInput does not wait. Input that cannot be looked at counts as none.
func peekInput(input io.Reader) inputState {
	file, ok := input.(*os.File)
	if !ok {
		return inputNone
	}
	info, err := file.Stat()
	switch {
	case err != nil:
		return inputNone
	case info.Mode().IsRegular():
		return peekFile(file)
	case info.Mode()&(fs.ModeNamedPipe|fs.ModeSocket) == 0:
		return inputNone
	}
	switch waiting, open := proc.PeekPipe(file); {
	case waiting:
		return inputWaiting
	case !open:
		return inputNone
	case info.Mode()&fs.ModeSocket != 0:
		return inputOpenSocket
	}
	return inputOpenPipe
}

func peekFile(file *os.File) inputState {
	offset, err := file.Seek(0, io.SeekCurrent)
	if err != nil {
		return inputNone
	}
	// The size would not do: a file in /proc has none.
	switch n, _ := file.ReadAt(make([]byte, 1), offset); {
	case n == 0:
		return inputNone
	case offset > 0:
		return inputPartRead
	}
	return inputWaiting
}
