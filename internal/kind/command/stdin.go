package command

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os"
	"path/filepath"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/refuse"
)

// inlineBytes is the most standard input that stays in a task's input, and so outlasts the task's work.
const inlineBytes = 64 << 10

// normalise is [kind.Spec.Normalise]. The attachment is standard input, if that is large.
func normalise(input any) (attachment []byte, err error) {
	in := input.(*api.CommandInput)
	data := inlineStdin(in)
	switch {
	case in.StdinSHA256 != "" || in.StdinBytes != 0:
		return nil, refuse.Invalid("input.stdin_sha256", "stands for standard input of over 64 KiB, which is not kept for another task; start a new one, and give it that input")
	case in.Stdin != "" && len(in.StdinBase64) > 0:
		return nil, refuse.Invalid("input.stdin", "cannot go with stdin_base64; give one of them")
	case len(data) > api.MaxStdinBytes:
		return nil, refuse.With(api.CodeTooLarge, "input.stdin: is %d bytes, and the limit is 16 MiB. Have the program read a file instead.", len(data))
	case len(data) <= inlineBytes:
		return nil, nil
	}
	sum := sha256.Sum256(data)
	in.StdinSHA256, in.StdinBytes = hex.EncodeToString(sum[:]), len(data)
	in.Stdin, in.StdinBase64 = "", nil
	return data, nil
}

func inlineStdin(in *api.CommandInput) []byte {
	if in.Stdin != "" {
		return []byte(in.Stdin)
	}
	return in.StdinBase64
}

func hasStdin(in *api.CommandInput) bool {
	return in.Stdin != "" || len(in.StdinBase64) > 0 || in.StdinBytes > 0
}

// openStdin returns the program's standard input, or nil if it has none. Its error is the attempt's outcome.
//
// It is a file. A pipe would need a writer that waits on the program, and if the daemon
// died, the program would take the part that it had got for the whole.
func openStdin(ctx context.Context, a kind.Attempt, in *api.CommandInput) (*os.File, error) {
	data, err := readStdin(ctx, a, in)
	if len(data) == 0 || err != nil {
		return nil, err
	}
	file, err := privateFile(a.Stored().Dir(), data)
	if err != nil {
		return nil, kind.Fail(api.FailStart, fmt.Sprintf("cannot store its standard input: %v", err))
	}
	return file, nil
}

func readStdin(ctx context.Context, a kind.Attempt, in *api.CommandInput) ([]byte, error) {
	switch {
	case a.Task().Links.InputFrom != "":
		return a.Stored().InputFrom(ctx)
	case in.StdinBytes == 0:
		return inlineStdin(in), nil
	}
	data, err := a.Stored().Attachment(ctx)
	if err == nil && len(data) != in.StdinBytes {
		err = kind.Fail(api.FailStart, "its standard input is no longer stored; start a new task")
	}
	return data, err
}

// privateFile returns data as a file that is open for reading.
func privateFile(dir string, data []byte) (*os.File, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	path := filepath.Join(dir, "stdin")
	defer os.Remove(path) // Where an open file cannot be removed, it goes with the directory.
	if err := os.WriteFile(path, data, 0o600); err != nil {
		return nil, err
	}
	return os.Open(path)
}
