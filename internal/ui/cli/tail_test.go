package cli

import (
	"context"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
)

// countedOutput is an output that counts how much of it is read.
type countedOutput struct {
	text string
	read int
}

func (o *countedOutput) Output(_ context.Context, _ string, req api.OutputRequest) (api.Output, error) {
	page := o.text[req.Offset:min(len(o.text), int(req.Offset)+req.Limit)]
	o.read += len(page)
	return api.Output{Text: page, NextOffset: req.Offset + int64(len(page))}, nil
}

func TestLastLinesReadsOnlyTheEnd(t *testing.T) {
	const line = "fifteen letters\n"
	output := &countedOutput{text: strings.Repeat(line, 1<<20)}
	offset, whole, err := lastLines(t.Context(), output, api.Task{OutputBytes: int64(len(output.text))}, 10)
	if err != nil || !whole || output.text[offset:] != strings.Repeat(line, 10) {
		t.Errorf("the last 10 lines start at %d of %d (whole %v, error %v)", offset, len(output.text), whole, err)
	}
	if output.read > firstTailBytes {
		t.Errorf("%d bytes were read", output.read)
	}
}
