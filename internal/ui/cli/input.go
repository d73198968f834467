package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/redact"
)

// open opens a file, or standard input for "-".
func (a *app) open(ctx context.Context, path string) (io.ReadCloser, error) {
	if path == "-" {
		return io.NopCloser(a.input(ctx)), nil
	}
	return os.Open(path)
}

// input is standard input, whose reading Ctrl-C ends with an error. So the part that came before is never taken for the whole.
func (a *app) input(ctx context.Context) io.Reader {
	return readerFunc(func(p []byte) (int, error) {
		own := make([]byte, len(p)) // A read that is left behind must not write to p.
		n, err := unlessInterrupted(ctx, func() (int, error) { return a.stdin.Read(own) })
		return copy(p, own[:n]), cmp.Or(ctx.Err(), err)
	})
}

type readerFunc func([]byte) (int, error)

func (read readerFunc) Read(p []byte) (int, error) { return read(p) }

// readPrompt joins the words of a prompt. A last word of "-" stands for standard input.
// Without one, input that is waiting is refused, since the prompt may make no sense without it.
func (a *app) readPrompt(ctx context.Context, words []string) (string, error) {
	if len(words) == 0 || words[len(words)-1] != "-" {
		return strings.Join(words, " "), a.refuseInput(ctx)
	}
	text, err := a.readInput(ctx)
	switch {
	case err != nil:
		return "", err
	case strings.TrimSpace(text) == "":
		return "", errors.New(`standard input is empty. Check the command or file that feeds it, or leave out the "-"`)
	case len(words) == 1:
		return text, nil
	}
	return strings.Join(words[:len(words)-1], " ") + "\n\n" + text, nil
}

// unlessInterrupted returns what read does, unless Ctrl-C comes first.
func unlessInterrupted[T any](ctx context.Context, read func() (T, error)) (T, error) {
	var value, none T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = read()
		done <- err
	}()
	select {
	case err := <-done:
		return value, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

// refuseInput is for a prompt that does not ask for standard input. It reads none of that.
func (a *app) refuseInput(ctx context.Context) error {
	const ways = `End the prompt with "-" to append it, or add "<` + os.DevNull + `" to leave it out.`
	switch awaitInput(ctx, a.stdin) {
	case inputWaiting:
		return usagef("data is waiting on standard input, and the prompt would go without it. %s", ways)
	case inputOpenPipe:
		a.warn("nothing has come on standard input yet, so the prompt goes without it. " + ways)
	case inputPartRead:
		a.warn("another program is reading standard input, so the prompt goes without it. " + ways)
	case inputNone, inputOpenSocket:
	}
	return ctx.Err()
}

// pointOutInput says so if standard input has, or may yet get, data that a task cannot be given.
func (a *app) pointOutInput(advice string) {
	if state := peekInput(a.stdin); state != inputNone && state != inputOpenSocket {
		a.warn("the task does not get this command's standard input. " + advice)
	}
}

// readInput reads standard input to its end, as text that is no longer than a prompt.
func (a *app) readInput(ctx context.Context) (string, error) {
	const name = "standard input"
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(a.input(ctx), unicode.BOMOverride(transform.Nop)), task.MaxPromptBytes+1))
	switch {
	case err != nil:
		return "", fmt.Errorf("read %s: %w", name, redact.Path(err))
	case len(text) > task.MaxPromptBytes:
		return "", refuse.With(api.CodeTooLarge, "%s: is over the limit of 1 MiB for a prompt. Shorten it.", name)
	}
	return string(text), task.CheckText(name, string(text))
}
