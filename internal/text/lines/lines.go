// Package lines reads a stream of lines that may be too long to keep.
package lines

import (
	"bufio"
	"io"
	"iter"
)

// Read yields each line of r, without its ending, until r ends or fails. A line
// of more than limit bytes is read past and yielded as too long, with no text.
func Read(r io.Reader, limit int) iter.Seq2[[]byte, bool] {
	return func(yield func(line []byte, tooLong bool) bool) {
		reader := bufio.NewReaderSize(r, 64<<10)
		var line []byte
		for size := 0; ; {
			part, more, err := reader.ReadLine()
			size += len(part)
			if size <= limit {
				line = append(line, part...)
			} else {
				line = nil
			}
			if more {
				continue
			}
			if size > 0 && !yield(line, size > limit) || err != nil {
				return
			}
			line, size = nil, 0
		}
	}
}
