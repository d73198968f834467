package escape

import (
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// The size of a screen bounds its memory, and the work that one code can cause.
const (
	// width is where a line wraps. The text shows no break there.
	width = 1000
	// reach is how many rows the cursor can go back through.
	reach = 100
	// height is how many rows a program can clear, or go to by number.
	height = 50
	// farthest is the last column that the cursor can jump to, past a row's text.
	farthest = 200
)

// Line is a row of a [Screen].
type Line struct {
	// Text ends in a line feed, unless the line is wrapped or is the last.
	Text string
	// From is how many bytes had been written when the row began. What follows them draws it.
	From int
	// Earlier marks a new drawing of a line from before a resumed screen's start.
	Earlier bool
}

// Screen shows text as a terminal would. Text with no controls but tabs and line
// feeds stays exactly as it is. However much is written, its memory is bounded.
type Screen struct {
	reader  reader
	settle  func(Line)
	echo    *echo // nil unless it is a [Terminal]'s
	written int
	before  int // how much was written before the character that is being read
	scratch []byte

	rows []row // those within reach
	top  int   // the number of rows[0]
	place
	saved *place
	home  *int // the row that the program knows as the first
}

// place is a row's number and a column, both from 0.
type place struct{ y, x int }

// NewScreen returns an empty screen. It gives settle each line that can change no more, in order.
func NewScreen(settle func(Line)) *Screen {
	s := &Screen{settle: settle, rows: make([]row, 1)}
	s.reader = newReader(ansi.Handler{Print: s.print, Execute: s.control, HandleCsi: s.sequence, HandleEsc: s.escape})
	return s
}

// ResumeScreen is [NewScreen] for text whose start is missing. A program that goes
// back to a line from before it then overwrites no other.
func ResumeScreen(settle func(Line)) *Screen {
	s := NewScreen(settle)
	s.rows, s.y = make([]row, reach), reach-1
	for y := range s.y {
		s.rows[y].earlier = true
	}
	return s
}

// Write takes more text, which may end inside a code but not inside a character.
func (s *Screen) Write(text string) {
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		text = text[size:]
		s.before, s.written = s.written, s.written+size
		s.reader.read(r)
	}
}

// Lines returns the lines that have not settled.
func (s *Screen) Lines() (lines []Line) {
	last := s.bottom()
	for last > s.y && len(s.row(last).cells) == 0 {
		last--
	}
	for y := s.top; y <= last; y++ {
		if line, shown := s.line(y); shown {
			lines = append(lines, line)
		}
	}
	return lines
}

func (s *Screen) line(y int) (line Line, shown bool) {
	r := s.row(y)
	s.scratch = r.appendTo(s.scratch[:0])
	if r.earlier && len(s.scratch) == 0 {
		return line, false
	}
	if y < s.bottom() && !r.wrapped {
		s.scratch = append(s.scratch, '\n')
	}
	return Line{Text: string(s.scratch), From: r.from, Earlier: r.earlier}, true
}

func (s *Screen) row(y int) *row { return &s.rows[y-s.top] }
func (s *Screen) bottom() int    { return s.top + len(s.rows) - 1 }

// addRow adds a row at the bottom, and settles the one that goes out of reach.
func (s *Screen) addRow(from int) {
	s.rows = append(s.rows, row{from: from})
	if len(s.rows) <= reach {
		return
	}
	if line, shown := s.line(s.top); shown {
		s.settle(line)
	}
	s.rows[reach].cells = s.rows[0].cells[:0]
	s.rows = s.rows[1:]
	s.top++
}

// nextRow goes to the start of the row below.
func (s *Screen) nextRow(from int) {
	if s.y == s.bottom() {
		s.addRow(from)
	}
	s.place = place{y: s.y + 1}
}

func (s *Screen) print(char rune) {
	s.echo.print(char)
	columns := 1
	if char >= utf8.RuneSelf {
		columns = ansi.StringWidth(string(char))
	}
	if columns > 0 || !s.row(s.y).mark(s.x, char) {
		s.put(char, max(columns, 1))
	}
}

func (s *Screen) put(char rune, columns int) {
	if s.x+columns > width {
		s.row(s.y).wrapped = true
		s.nextRow(s.before)
	}
	s.row(s.y).put(s.x, char, columns)
	s.x += columns
}

// move takes the cursor as near to a place as it can go. The caller bounds y from above.
func (s *Screen) move(y, x int) {
	for s.bottom() < y {
		s.addRow(s.written)
	}
	y = max(y, s.top)
	to := place{y, max(0, min(x, max(len(s.row(y).cells), farthest)))}
	s.echo.move(s.place, to)
	s.place = to
}

// firstRow returns the row that a program goes to as the top of the screen. The first
// time, that is below all that was written, which stays as a terminal's history does.
func (s *Screen) firstRow() int {
	if s.home == nil {
		s.home = new(s.bottom())
		if len(s.row(s.bottom()).cells) > 0 {
			*s.home++
		}
	}
	*s.home = min(max(*s.home, s.bottom()-height+1), s.bottom()+1)
	return *s.home
}

// eraseBelow erases all that follows the cursor.
func (s *Screen) eraseBelow() {
	s.echo.code(ansi.EraseScreenBelow)
	s.rows = s.rows[:s.y-s.top+1]
	s.row(s.y).blank(s.x, width)
	s.row(s.y).wrapped = false
}
