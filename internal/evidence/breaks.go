package evidence

import "bytes"

// scanLine splits at LF, CRLF and CR, and keeps them.
func scanLine(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := bytes.IndexAny(data[:min(len(data), maxLine)], "\r\n") + 1
	switch {
	case len(data) == 0, !atEOF && (end == len(data) || end == 0 && len(data) < maxLine):
		return 0, nil, nil
	case end == 0:
		end = min(len(data), maxLine)
	case bytes.HasPrefix(data[end-1:], []byte("\r\n")):
		end++
	}
	return end, data[:end], nil
}

// breakPoint returns where best to cut a block, in the last two thirds of limit.
func breakPoint(block []byte, limit int, kind blockKind) int {
	lines, words := []string{"\n", "\r"}, []string{" ", "\t", "，", "、", ","}
	choices := [][]string{{"\n\n", "\n\r\n"}, lines, words}
	if kind == paragraph { // Its lines may have been wrapped in mid-sentence.
		choices = [][]string{{". ", ".\n", ".\r", "? ", "! ", "。", "？", "！", "। ", "؟ ", "\n- ", "\n* "}, lines, words}
	}
	for _, marks := range choices {
		best := 0
		for _, mark := range marks {
			if at := bytes.LastIndex(block[limit/3:limit], []byte(mark)); at >= 0 && mark == ". " && endsInItemNumber(block[:limit/3+at]) {
				best = max(best, bytes.LastIndexAny(block[:limit/3+at], "\r\n")+1)
			} else if at >= 0 && mark[0] == '\n' {
				best = max(best, limit/3+at+1)
			} else if at >= 0 {
				best = max(best, limit/3+at+len(mark))
			}
		}
		if best > 0 {
			return best
		}
	}
	return wholeCharacters(block, limit)
}

// endsInItemNumber reports whether the last line of text is only the number of a list's item.
func endsInItemNumber(text []byte) bool {
	before := bytes.TrimRight(text, "0123456789")
	if len(before) == len(text) || len(text)-len(before) > 3 {
		return false
	}
	before = bytes.TrimRight(before, " ")
	return bytes.HasSuffix(before, []byte("\n")) || bytes.HasSuffix(before, []byte("\r"))
}
