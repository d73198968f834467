package git

import (
	"context"
	"errors"
	"strconv"
	"strings"
)

// maxDiffBytes is where a diff is cut short.
const maxDiffBytes = 16 << 20

// Changed lists the paths that differ within a span. A rename is both of its paths.
func (s *Snapshots) Changed(ctx context.Context, span Span) ([]string, error) {
	if span.From == span.To {
		return nil, nil
	}
	out, err := s.repo.run(ctx, "", "diff-tree", "-r", "-z", "--name-only", "--no-renames", span.From, span.To)
	return fields(out), err
}

// Diff returns a span as a patch.
func (s *Snapshots) Diff(ctx context.Context, span Span) (string, error) {
	if span.From == span.To {
		return "", nil
	}
	var patch capped
	err := s.repo.stream(ctx, nil, &patch, "diff-tree", "-r", "--patch", "--binary", "--find-renames", "--no-ext-diff", "--no-textconv", "--no-color", span.From, span.To)
	if text := string(patch.text); patch.full {
		return text[:strings.LastIndexByte(text, '\n')+1] + "[the diff is cut short at " + strconv.Itoa(maxDiffBytes>>20) + " MiB]\n", nil
	}
	return string(patch.text), err
}

type capped struct {
	text []byte
	full bool
}

func (c *capped) Write(p []byte) (int, error) {
	room := maxDiffBytes - len(c.text)
	c.text = append(c.text, p[:min(room, len(p))]...)
	if len(p) > room {
		c.full = true
		return room, errors.New("the diff is too long")
	}
	return len(p), nil
}
