// Package archive reads the parts of a document that is a zip file, within a limit.
package archive

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"net/url"
	"path"
	"strings"

	"github.com/longrein/longrein/internal/text/decode"
	"github.com/longrein/longrein/internal/text/xmltree"
)

// mostTags bounds the memory of a tree. A real part of 25 MiB has about half as many.
const mostTags = 2_000_000

// The faults that are not damage.
var (
	ErrTooLarge  = errors.New("it unpacks past the limit")
	ErrEncrypted = errors.New("it is encrypted")
)

// Archive keeps its first fault, and reads nothing after it. So its user need check only [Archive.Err], at the end.
type Archive struct {
	parts map[string]*zip.File
	left  uint64 // of the limit
	// streamed has the parts that count only once, however often they are read.
	streamed map[*zip.File]bool
	err      error
}

// Open takes the most that may be unpacked. What is never read, such as a picture, does not count.
func Open(file io.ReaderAt, size int64, limit uint64) (*Archive, error) {
	r, err := zip.NewReader(file, size)
	if err != nil {
		return nil, err
	}
	a := &Archive{parts: map[string]*zip.File{}, left: limit, streamed: map[*zip.File]bool{}}
	for _, part := range r.File {
		a.parts[key(part.Name)] = part
	}
	return a, nil
}

// key is the same however a part's name is spelled.
func key(name string) string {
	if plain, err := url.PathUnescape(name); err == nil {
		name = plain
	}
	return strings.ToLower(path.Join("/", strings.ReplaceAll(name, `\`, "/")))
}

// Resolve gives the part that one part refers to.
func Resolve(from, reference string) string {
	reference, _, _ = strings.Cut(reference, "#")
	if strings.HasPrefix(reference, "/") {
		return key(reference)
	}
	return key(path.Join(path.Dir(from), reference))
}

// Err gives the first fault.
func (a *Archive) Err() error { return a.err }

// Fail records a fault, unless there has been one.
func (a *Archive) Fail(err error) {
	if a.err == nil {
		a.err = err
	}
}

// Has reports whether there is such a part.
func (a *Archive) Has(name string) bool { return a.parts[key(name)] != nil }

// Need is for a part without which text would be missing.
func (a *Archive) Need(name string) string {
	if !a.Has(name) {
		a.Fail(fmt.Errorf("it has no part %q", name))
	}
	return name
}

// count goes by the size that a part states, which the zip package holds it to.
func (a *Archive) count(part *zip.File) {
	switch {
	case part.Flags&1 != 0:
		a.Fail(ErrEncrypted)
	case part.UncompressedSize64 > a.left:
		a.Fail(ErrTooLarge)
	default:
		a.left -= part.UncompressedSize64
	}
}

// Text gives a part as UTF-8, or "" if there is none.
func (a *Archive) Text(name string) string {
	part := a.parts[key(name)]
	if part == nil {
		return ""
	}
	a.count(part)
	if a.err != nil {
		return ""
	}
	text, err := unpack(part)
	a.Fail(err)
	return text
}

func unpack(part *zip.File) (string, error) {
	r, err := part.Open()
	if err != nil {
		return "", err
	}
	defer r.Close()
	data, err := io.ReadAll(r)
	if err != nil {
		return "", err
	}
	text, _, err := decode.Text(data, "")
	return text, err
}

// XML gives a part's root, or nil if there is none.
func (a *Archive) XML(name string) *xmltree.Node {
	if !a.Has(name) {
		return nil
	}
	text := a.Text(name)
	if strings.Count(text, "<") > mostTags {
		a.Fail(ErrTooLarge)
		return nil
	}
	root, err := xmltree.Parse(text)
	a.Fail(err)
	return root
}

// Stream is [xmltree.Stream] for a part, which may be absent. If rest is not nil, it gets what is left of the tree.
// A fault is returned and not kept, unless it is the limit's, so that a stop by take is none.
func (a *Archive) Stream(name, element string, take func(*xmltree.Node) error, rest func(*xmltree.Node)) error {
	part := a.parts[key(name)]
	if part != nil && !a.streamed[part] {
		a.streamed[part] = true
		a.count(part)
	}
	if part == nil || a.err != nil {
		return a.err
	}
	r, err := part.Open()
	if err != nil {
		return err
	}
	defer r.Close()
	text, _ := decode.Reader(r, "") // Only a declared encoding can be refused.
	root, err := xmltree.Stream(text, element, take)
	if err != nil {
		return err
	}
	if rest != nil {
		rest(root)
	}
	_, err = io.Copy(io.Discard, text) // The checksum is at the end.
	return err
}
