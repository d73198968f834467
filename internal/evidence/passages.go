package evidence

import (
	"bufio"
	"bytes"
	"io"
	"strings"
	"unicode"
)

const (
	// maxLine bounds what is held of one line. A longer one is read in parts.
	maxLine = 8 << 10
	// maxHeading is the longest line that can be a heading.
	maxHeading = 400
)

// sizes are those of passages, in bytes.
type sizes struct {
	// A passage takes in the next block while it is shorter than enough.
	enough int
	// A paragraph is cut if it is longer than prose, and a table or code if it is longer than whole.
	prose, whole int
}

// sizesFor makes passages smaller for a small budget, so that one still fits.
func sizesFor(budget int) sizes {
	return sizes{enough: min(budget/16, 400), prose: min(budget/4, 1200), whole: min(budget/4, 4000)}
}

// passage is valid only until the next one: the splitter reuses its memory.
type passage struct {
	text  []byte
	start int64
	page  int
	// headings are those above the passage, the outermost first.
	headings []heading
	// tableHeader is set if the passage starts inside a table, below its head.
	tableHeader []byte
}

type heading struct {
	level int
	text  string
}

type blockKind int

const (
	noBlock blockKind = iota
	paragraph
	table
	code
)

// splitter cuts a stream of Markdown or plain text into passages. None crosses a
// page or runs on into another section, and a block is cut only if it is too long
// for one. Together they hold all of the text but the space between them.
type splitter struct {
	sizes
	each func(*passage)

	// passage is the one that is being gathered.
	passage
	hasBody bool

	block      blockKind
	blockStart int // in text
	blockLines int
	fence      []byte // what opened the code block
	head       []byte // the first two lines of the table
	midLine    bool
}

// split reads text to its end. With pageStarts it is the text of a PDF, in which
// a line that looks like Markdown is not.
func (s *splitter) split(text io.Reader, pageStarts []int64) error {
	buffer := make([]byte, 2*maxLine)
	for i := range max(len(pageStarts), 1) {
		page := text
		if i+1 < len(pageStarts) {
			page = io.LimitReader(text, pageStarts[i+1]-s.start)
		}
		if len(pageStarts) > 0 {
			s.page = i + 1
		}
		lines := bufio.NewScanner(page)
		lines.Buffer(buffer, len(buffer))
		lines.Split(scanLine)
		for lines.Scan() {
			s.addLine(lines.Bytes())
		}
		if err := lines.Err(); err != nil {
			return err
		}
		s.flush()
		s.block, s.midLine = noBlock, false
	}
	return nil
}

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

func (s *splitter) addLine(line []byte) {
	if s.start == 0 && len(s.text) == 0 && bytes.HasPrefix(line, []byte("\ufeff")) {
		s.start, line = 3, line[3:]
	}
	continues := s.midLine
	s.midLine = !bytes.HasSuffix(line, []byte("\n")) && !bytes.HasSuffix(line, []byte("\r"))
	switch bare := bytes.TrimSpace(line); {
	case continues && s.block != noBlock:
		s.extend(line)
	case s.block == code:
		s.extend(line)
		if bytes.HasPrefix(bare, s.fence) && leading(bare) == len(bare) {
			s.endBlock()
		}
	case len(bare) == 0:
		s.text = append(s.text, line...)
		s.endBlock()
	case s.page > 0:
		s.addTo(paragraph, line)
	default:
		s.addMarkdown(line, bare)
	}
}

// addMarkdown adds a line that is neither blank nor in a code block. bare is the line without the space around it.
func (s *splitter) addMarkdown(line, bare []byte) {
	mark, run := bare[0], leading(bare)
	mayHead := line[0] != '\t' && !bytes.HasPrefix(line, []byte("    ")) && len(bare) <= maxHeading
	switch {
	case run >= 3 && (mark == '~' || mark == '`' && bytes.IndexByte(bare[run:], '`') < 0):
		s.addTo(code, line)
		s.fence = append(s.fence[:0], bare[:run]...)
	case mayHead && mark == '#' && run <= 6 && bytes.IndexAny(bare, " \t") == run:
		s.addHeading(heading{run, headingText(bare[run:])}, len(s.text), line)
	case mayHead && (mark == '=' || mark == '-') && run >= 3 && run == len(bare) && s.underlinable():
		level := 1 + strings.IndexByte("=-", mark)
		s.addHeading(heading{level, string(bytes.TrimSpace(s.text[s.blockStart:]))}, s.blockStart, line)
	case mark == '|' || s.block == table && bytes.IndexByte(bare, '|') >= 0:
		s.addTo(table, line)
	case s.block == paragraph && s.blockLines == 1 && isTableRule(bare):
		// The line above was the head of a table that has no outer bars.
		s.block, s.head = table, append(s.head[:0], s.text[s.blockStart:]...)
		s.addTo(table, line)
	default:
		s.addTo(paragraph, line)
	}
}

// headingText leaves out the marks that may close a heading.
func headingText(text []byte) string {
	if open := bytes.TrimRight(text, "#"); bytes.HasSuffix(open, []byte(" ")) {
		text = open
	}
	return string(bytes.TrimSpace(text))
}

// underlinable reports whether the block so far can be the text of a heading.
func (s *splitter) underlinable() bool {
	return s.block == paragraph && s.blockLines == 1 && len(s.text)-s.blockStart <= maxHeading
}

// leading counts the repeats of its first byte that line starts with.
func leading(line []byte) (run int) {
	for run < len(line) && line[run] == line[0] {
		run++
	}
	return run
}

func isTableRule(line []byte) bool {
	return len(bytes.Trim(line, "|-: \t\r\n")) == 0 && bytes.ContainsRune(line, '|') && bytes.ContainsRune(line, '-')
}

// addHeading starts a section at text[at]. A heading stays with the text below it,
// and with the heading above it if there is nothing between the two.
func (s *splitter) addHeading(h heading, at int, line []byte) {
	if s.block != noBlock && s.blockStart < at {
		s.hasBody = true
	}
	if last := len(s.headings) - 1; s.hasBody || at >= s.enough || last < 0 || s.headings[last].level >= h.level {
		s.emit(at)
	}
	for len(s.headings) > 0 && s.headings[len(s.headings)-1].level >= h.level {
		s.headings = s.headings[:len(s.headings)-1]
	}
	s.headings, s.text = append(s.headings, h), append(s.text, line...)
	s.block, s.hasBody = noBlock, false
}

// addTo adds a line to a block of the given kind, which it starts if need be.
func (s *splitter) addTo(kind blockKind, line []byte) {
	if s.block != kind {
		s.endBlock()
		s.block, s.blockStart, s.blockLines, s.head = kind, len(s.text), 0, s.head[:0]
	}
	s.blockLines++
	if kind == table && s.blockLines <= 2 {
		s.head = append(s.head, line...)
		if len(s.head) > s.whole/2 || s.blockLines == 2 && !isTableRule(line) {
			s.head, s.blockLines = s.head[:0], 2
		}
	}
	s.extend(line)
}

// extend adds to the block, and cuts it while it is too long.
func (s *splitter) extend(line []byte) {
	s.text = append(s.text, line...)
	limit := s.whole
	if s.block == paragraph {
		limit = s.prose
	}
	for len(s.text)-s.blockStart > limit {
		s.emit(s.blockStart + breakPoint(s.text[s.blockStart:], limit, s.block))
		s.blockLines += 2 // What is left is neither a heading nor the head of a table.
		if s.block == table {
			s.tableHeader = append(s.tableHeader, s.head...)
		}
	}
}

// breakPoint returns where best to cut a block, in the last two thirds of limit.
func breakPoint(block []byte, limit int, kind blockKind) int {
	lines, words := []string{"\n", "\r"}, []string{" ", "\t", "，", "、", ","}
	choices := [][]string{{"\n\n", "\n\r\n"}, lines, words}
	if kind == paragraph { // Its lines may have been wrapped in mid-sentence.
		choices = [][]string{{". ", ".\n", ".\r", "? ", "! ", "。", "？", "！", "\n- ", "\n* "}, lines, words}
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

func (s *splitter) endBlock() {
	s.hasBody = s.hasBody || s.block != noBlock
	s.block = noBlock
	// Headings wait for their text, but not behind any amount of space.
	if len(s.text) >= s.enough && s.hasBody || len(s.text) >= s.enough+maxHeading {
		s.flush()
	}
}

func (s *splitter) flush() { s.emit(len(s.text)) }

// emit passes on the first n bytes that have been gathered, unless they are blank.
func (s *splitter) emit(n int) {
	gathered, start := s.text, s.start
	text := bytes.TrimRightFunc(gathered[:n], unicode.IsSpace)
	// The first line keeps its indent, which matters in code.
	blank := len(text) - len(bytes.TrimLeftFunc(text, unicode.IsSpace))
	skip := bytes.LastIndexAny(text[:blank], "\r\n") + 1
	if len(text) > 0 {
		s.text, s.start = text[skip:], start+int64(skip)
		s.each(&s.passage)
	}
	s.text, s.start = gathered[:copy(gathered, gathered[n:])], start+int64(n)
	s.blockStart, s.hasBody, s.tableHeader = 0, false, s.tableHeader[:0]
}
