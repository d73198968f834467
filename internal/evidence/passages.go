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

// usualSizes keep most paragraphs whole, even where a letter takes three bytes.
// Passages are stored, so after a change to how text is cut, a migration must empty the index.
var usualSizes = sizes{enough: 400, prose: 3000, whole: 4000}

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
	each func(*passage) error
	err  error // the first that each returned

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
		for s.err == nil && lines.Scan() {
			s.addLine(lines.Bytes())
		}
		if err := lines.Err(); err != nil {
			return err
		}
		s.flush()
		s.block, s.midLine = noBlock, false
	}
	return s.err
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
		s.block = table
		s.head = append(s.head[:0], s.text[s.blockStart:]...)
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
	s.headings = append(s.headings, h)
	s.text = append(s.text, line...)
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
	if len(text) > 0 && s.err == nil {
		s.text, s.start = text[skip:], start+int64(skip)
		s.err = s.each(&s.passage)
	}
	s.text, s.start = gathered[:copy(gathered, gathered[n:])], start+int64(n)
	s.blockStart, s.hasBody, s.tableHeader = 0, false, s.tableHeader[:0]
}
