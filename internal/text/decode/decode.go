// Package decode is the one place where the bytes of a user's text become UTF-8.
//
// A byte-order mark has the first word, and is dropped. Text that is plainly UTF-8
// has the second, since labels are so often wrong. Then comes the encoding that was
// declared. Without one, a library detects it.
package decode

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

const (
	// sampleBytes is how much of a text its encoding is told from.
	sampleBytes = 64 << 10
	// leadBytes is how much of that comes before the first byte that tells anything.
	leadBytes = 256
)

// Name gives the one name of the encoding that a label, such as "Latin1" or "cp1251", stands for.
func Name(label string) (string, error) {
	e, err := lookUp(label)
	if err != nil {
		return "", err
	}
	return htmlindex.Name(e)
}

func lookUp(label string) (encoding.Encoding, error) {
	e, err := htmlindex.Get(label)
	if err != nil || e == encoding.Replacement {
		return nil, fmt.Errorf("no encoding %.40q; use a name such as utf-8, utf-16le, windows-1252, windows-1251, shift_jis, gbk or euc-kr", label)
	}
	return e, nil
}

// Text gives data as UTF-8, with U+FFFD for what its encoding does not have. declared is
// a label or "", and only one that [Name] refuses is an error. guess names the encoding
// if it had to be detected, which can go wrong for a few words.
func Text(data []byte, declared string) (text, guess string, err error) {
	stream, err := Reader(bytes.NewReader(data), declared)
	if err != nil {
		return "", "", err
	}
	var out strings.Builder
	out.Grow(len(data))
	_, err = io.Copy(&out, stream)
	return out.String(), stream.Guess(), err
}

// Stream is text that is decoded as it is read.
type Stream struct {
	source   *bufio.Reader
	declared encoding.Encoding
	// ascii counts the bytes ahead that read the same in any encoding. However many
	// there are, the encoding is settled by what follows them.
	ascii   int
	decoded io.Reader // nil until then
	guess   string
}

// Reader is [Text] for a stream of any length.
func Reader(r io.Reader, declared string) (*Stream, error) {
	s := &Stream{source: bufio.NewReaderSize(r, sampleBytes)}
	if declared == "" {
		return s, nil
	}
	var err error
	s.declared, err = lookUp(declared)
	return s, err
}

// Guess names the encoding if what has been read so far had to be detected.
func (s *Stream) Guess() string { return s.guess }

// Read implements [io.Reader].
func (s *Stream) Read(p []byte) (int, error) {
	if s.decoded == nil && s.ascii == 0 {
		if err := s.lookAhead(); err != nil {
			return 0, err
		}
	}
	if s.decoded != nil {
		return s.decoded.Read(p)
	}
	n, err := s.source.Read(p[:min(len(p), s.ascii)])
	s.ascii -= n
	return n, err
}

func (s *Stream) lookAhead() error {
	sample, err := s.source.Peek(sampleBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	first := slices.IndexFunc(sample, s.tells)
	switch {
	case len(sample) == 0:
		return io.EOF
	case first < 0:
		s.ascii = len(sample)
	case first > leadBytes:
		s.ascii = first - leadBytes
	default:
		decoder := unicode.BOMOverride(s.encodingOf(sample).NewDecoder())
		s.decoded = transform.NewReader(s.source, transform.Chain(decoder, runes.ReplaceIllFormed()))
	}
	return nil
}

// tells reports whether what a byte means depends on the encoding. UTF-16 and
// ISO-2022-JP, which can only be declared, give NUL and ESC a meaning.
func (s *Stream) tells(b byte) bool {
	return b >= utf8.RuneSelf || s.declared != nil && (b == 0 || b == '\x1b')
}

func (s *Stream) encodingOf(sample []byte) encoding.Encoding {
	found, certain := detect(sample)
	switch {
	case certain && !s.fitsDeclared(sample):
		return found
	case s.declared != nil:
		return s.declared
	}
	s.guess, _ = htmlindex.Name(found) // It came from that index.
	return found
}

// fitsDeclared finds a word in an encoding of two bytes to a character, which can be UTF-8 by chance.
func (s *Stream) fitsDeclared(sample []byte) bool {
	const longestWord = 4
	pairs := len(sample) - utf8.RuneCount(sample)
	if s.declared == nil || pairs == 0 || pairs > longestWord {
		return false
	}
	text, err := s.declared.NewDecoder().Bytes(sample)
	return err == nil && utf8.RuneCount(text) == utf8.RuneCount(sample) && !bytes.ContainsRune(text, utf8.RuneError)
}
