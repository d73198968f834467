package escape

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

var long = strings.Repeat("0123456é文", 400)

var screens = []struct{ name, written, shown string }{
	{"plain text stays", "a\tb  \n\n 文e\u0301\u0302👩‍🔬\n" + long, "a\tb  \n\n 文e\u0301\u0302👩‍🔬\n" + long},
	{"a bar keeps its last frame", "note\n\r 1%\r50%\r100%\ndone\n", "note\n100%\ndone\n"},
	{"a return erases nothing", "abcdef\rXY\nlast\r", "XYcdef\nlast"},
	{"spaces rub out", "working\r       \rok\n", "ok\n"},
	{"CRLF ends a line", "a\r\nb\r\r\n" + long + "\r\nc", "a\nb\n" + long + "\nc"},
	{"backspaces", "wait |\b/\b-\bok\n\b\bN\bN_\bx", "wait ok\nNx"},
	{"erase to the end", "downloading\r\x1b[Kok\nabcd\b\b\x1b[0K", "ok\nab"},
	{"erase the line", "downloading\x1b[2K\x1b[Gok\nabcd\b\b\x1b[1K", "ok\n   d"},
	{"two bars", "top\na 1\nb 1\n\x1b[2Aa 2\nb 2\n\x1b[2F\x1b[2Ka 3\n\x1b[2Kb 3\nend", "top\na 3\nb 3\nend"},
	{"one bar of several", "a 1\nb 1\nc 1\n\x1b[3A\x1b[2K\ra 2\r\x1b[3Bend", "a 2\nb 1\nc 1\nend"},
	{"a block is erased", "top\na\nb\n\x1b[2A\x1b[Jend\n", "top\nend\n"},
	{"a block is erased line by line", "top\na\nb\x1b[2K\x1b[1A\x1b[2K\x1b[Gend\n", "top\nend\n"},
	{"the cursor is saved", "n: \x1b71\x1b82\x1b[s, 3\x1b[u, 4", "n: 2, 4"},
	{"columns are deleted and inserted", "abcd\r\x1b[2P\nad\b\x1b[2@bc\nabcd\r\x1b[2X", "cd\nabcd\n  cd"},
	{"a wide character takes two columns", "日本語\rab\n日本語\ra", "ab本語\na 本語"},
	{"an accent takes none", "e\u0301xy\ra", "axy"},
	{"what came before the first clearing stays", "note\n\x1b[H\x1b[2J1\n1\n\x1b[H\x1b[2J2\n\x1bc3\n\x1b[2;3Hx", "note\n3\n  x"},
	{"colours and tput sgr0", "\x1b[1;38:5:1mred\x1b(B\x1b[m\x1b[?25l\x1b=\x1b[>4;2m\x1b[2 q\x0f\a\x00\x7f", "red"},
	{"links and titles", "\x1b]8;;http://a.test\x1b\\link\x1b]8;;\x1b\\\x1b]0;✓ “done”\a.", "link."},
	{"other strings", "a\x1bP1$r0m\x1b\\b\x1b_Gé=1\x1b\\c\x1b^x\x1b\\d\x1bXx\x1b\\e\x1bPtmux;\x1b\x1b]0;t\a\x1b\\f", "abcdef"},
	{"an open string hides only its line", "a\x1b]0;title\nb\x1b[3\nc", "a\nb\nc"},
	{"controls beyond ASCII", "\u009b31mâ€\u009d said", "â€ said"},
	{"bytes that are no text", "a\xff\xe6\x1b[mb", "a\ufffd\ufffdb"},
	{"counts without end", "a\x1b[99999999999999999999A\x1b[999999D\x1b[999999Pb", "b"},
}

func TestTextIsShownAsOnATerminal(t *testing.T) {
	for _, test := range screens {
		if got := Shown(test.written); got != test.shown {
			t.Errorf("%s: %.200q, want %.200q", test.name, got, test.shown)
		}
	}
}

func TestAResumedScreenOverwritesNoLineOfItsOwn(t *testing.T) {
	screen := ResumeScreen(nil)
	screen.Write("c 1\n\x1b[3Aa 2\r\x1b[3Bend")
	var got string
	for _, line := range screen.Lines() {
		got += line.Text
	}
	if want := "a 2\nc 1\nend"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestATerminalGetsOnlyColoursAndRedrawsOfTheTextsOwnLines(t *testing.T) {
	const text = "\x1b[1;38:5:1mred\x1b(B\x1b[m\t\x1b]52;c;AAAA\a\x1b[6n\x1b[?1049h\x00文\r\n\x1b[9A\x1b[2Kx\x1b["
	if got, want := NewTerminal(true, true).Translate(text), "\x1b[1;38:5:1mred\x1b[m\t文\r\n\x1b[A\x1b[2Kx"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := ForTerminal(text, false), "red\t文\r\nx"; got != want {
		t.Errorf("with no codes: %q, want %q", got, want)
	}
	if got, want := NewTerminal(true, true).Translate("a\x1b[2Jb"), "a\n\x1b[Jb"; got != want {
		t.Errorf("clearing the screen: %q, want %q", got, want)
	}
}

func TestStripHidesNoText(t *testing.T) {
	got := Strip("\x1b[?25l\x1b[38:5:1ma\x1b(B\x1b[2K\r\x1b]8;;http://a.test\ab\x1b]0;open\nc")
	if want := "a\rb\x1b]0;open\nc"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// FuzzScreen holds that no control is shown, that the screen stays within its size,
// and that it makes no difference where one write ends and the next begins.
func FuzzScreen(f *testing.F) {
	for _, test := range screens {
		f.Add(test.written[:min(len(test.written), 100)])
	}
	f.Fuzz(func(t *testing.T, text string) {
		var got string
		screen := NewScreen(func(line Line) { got += line.Text })
		for _, r := range text {
			screen.Write(string(r))
		}
		for _, line := range screen.Lines() {
			got += line.Text
		}
		control := func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }
		if want := Shown(text); got != want || !utf8.ValidString(got) || strings.ContainsFunc(got, control) {
			t.Errorf("piece by piece it shows %q, and at once %q", got, want)
		}
		for _, r := range screen.rows {
			if len(r.cells) > width || len(screen.rows) > reach {
				t.Fatalf("%d rows, and one of %d columns", len(screen.rows), len(r.cells))
			}
		}
		Strip(text)
	})
}

func BenchmarkScreen(b *testing.B) {
	for name, piece := range map[string]string{
		"lines": "an ordinary line of a log\n", "frames": "\r\x1b[32m 45%\x1b[m |████████▌     | 1350/3000",
		"jumps": "\x1b[999Cx\n", "clears": "\x1bc\x1b[99H", "inserts": "x\r\x1b[999@",
	} {
		text := strings.Repeat(piece, 1<<20/len(piece))
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				NewScreen(func(Line) {}).Write(text)
			}
		})
	}
}
