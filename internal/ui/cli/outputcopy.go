package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/longrein/longrein/api"
)

// outputCopy is what is known of the output that a command has passed on.
type outputCopy struct {
	missing int64 // bytes that were not kept
	binary  bool
}

func (c *outputCopy) add(page api.Output) {
	c.missing += page.SkippedBytes
	c.binary = c.binary || isBinary(page)
}

// isBinary tells data from text, which may be in an older encoding and may have a terminal's codes.
func isBinary(page api.Output) bool {
	notUTF8 := page.Base64 != ""
	rareControl := func(r rune) bool { return r < ' ' && !strings.ContainsRune("\a\b\t\n\v\f\r\x0e\x0f\x1b", r) }
	return strings.ContainsRune(page.Text, 0) || notUTF8 && strings.ContainsFunc(page.Text, rareControl)
}

// checkCopy fails a command that gave a pipe or a file something other than what the task made.
// A person at a terminal has seen it, and JSON says so itself.
func (a *app) checkCopy(copied outputCopy, t api.Task) error {
	if a.stdout.terminal || a.json {
		return nil
	}
	if copied.missing > 0 {
		return fmt.Errorf("%s bytes of the output are missing, because they are not kept. A task keeps its first 1 MiB and its last 15 MiB, "+
			"and nothing of a source that was withdrawn. To keep more, have the program write to a file", humanize.Comma(copied.missing))
	}
	if !copied.binary || a.stdout.sameFile(a.stderr) { // After 2>&1, the mix is what was asked for.
		return nil
	}
	const keepApart = `Keep them apart: longrein run --wait -- sh -c 'PROGRAM 2>errors.log'`
	var result api.CommandResult
	_ = json.Unmarshal(t.Result, &result) // Another kind's has none of these fields.
	switch result.Stderr {
	case api.StderrWritten:
		return errors.New("the output is binary data, and what the program wrote to standard error is mixed into it, so do not use it. " + keepApart)
	case api.StderrUnknown:
		a.warn("the output is binary data, and anything that the program wrote to standard error is mixed into it. " + keepApart)
	}
	return nil
}
