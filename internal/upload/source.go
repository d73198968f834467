// Package upload reads files and folders where their caller is, and submits them for ingest: several as one job.
package upload

import (
	"cmp"
	"context"
	"encoding/base64"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"unicode/utf8"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/text/words"
	"github.com/longrein/longrein/internal/wire"
)

// Source is an address, a file, or several sources that make a job. A file is read only when it is sent.
type Source struct {
	url, title string
	// name is what errors call a file.
	name string
	open func() (io.ReadCloser, error)

	// folder is set if the parts are all the files that are read of one.
	folder     string
	parts      []Source
	passedOver map[string]int
	unreadable []string
}

// Address is a source that the daemon fetches.
func Address(url, title string) Source { return Source{url: url, title: title} }

// Stream is content that has no path.
func Stream(name, title string, content io.Reader) Source {
	return Source{name: name, title: title, open: func() (io.ReadCloser, error) { return io.NopCloser(content), nil }}
}

// Path is a file or a folder. title may be empty. env is for git, which says what a folder ignores.
func Path(ctx context.Context, path, title string, env map[string]string) (Source, error) {
	info, err := os.Stat(path)
	if err != nil {
		return Source{}, err
	}
	title = cmp.Or(title, TitleOf(path))
	if info.IsDir() {
		return listFolder(ctx, path, title, env)
	}
	return Source{name: path, title: title, open: func() (io.ReadCloser, error) { return os.Open(path) }}, nil
}

// Together makes one job of several sources.
func Together(title string, parts []Source) Source {
	return Source{title: cmp.Or(title, words.Count(len(parts), "source")), parts: parts}
}

// IsJob reports whether the source is several.
func (s Source) IsJob() bool { return s.parts != nil }

// First returns the first address or file of a source, and how many it has.
func (s Source) First() (first Source, count int) {
	if !s.IsJob() {
		return s, 1
	}
	for _, part := range slices.Backward(s.parts) {
		var within int
		first, within = part.First()
		count += within
	}
	return first, count
}

// PassedOver says which files of a folder are left out, or is empty.
func (s Source) PassedOver() string {
	if len(s.passedOver) == 0 {
		return ""
	}
	return s.title + ": passed over " + Describe(s.passedOver)
}

// Input returns the kind and the input of the source's task. like has what all requests share, such as their topics.
func (s Source) Input(like api.ContextInput) (kind string, input any, err error) {
	if s.IsJob() {
		return api.KindSources, api.SourcesInput{Title: s.title, Folder: s.folder, Count: len(s.parts), PassedOver: s.passedOver, Unreadable: s.unreadable}, nil
	}
	like.URL, like.Title = s.url, s.title
	if s.open != nil {
		like.Crawl, like.MaxPages = false, 0
		like.ContentBase64, err = s.read()
	}
	return api.KindContext, like, err
}

func (s Source) read() (encoded string, err error) {
	from, err := s.open()
	if err != nil {
		return "", err
	}
	defer from.Close()
	content, err := io.ReadAll(io.LimitReader(from, wire.MaxSourceBytes+1))
	switch {
	case err != nil:
		return "", err
	case len(content) == 0:
		return "", refuse.Invalid(s.name, "is empty, so there is nothing to read")
	case len(content) > wire.MaxSourceBytes:
		return "", refuse.With(api.CodeTooLarge, "%s: is over the limit of 25 MiB for a source. Send it in parts.", s.name)
	}
	return base64.StdEncoding.EncodeToString(content), nil
}

// TitleOf is a file's whole path. Its title is what makes it one source, and
// every project has a README.md.
func TitleOf(path string) string {
	absolute, _ := filepath.Abs(path)
	home, _ := os.UserHomeDir() // Without it, the path is only longer.
	if below, err := filepath.Rel(home, absolute); err == nil && filepath.IsLocal(below) {
		return "~/" + asText(below)
	}
	return asText(absolute)
}

// asText writes a path with slashes, and each byte that is not UTF-8 as %XX. JSON would make all those bytes one character.
func asText(path string) string {
	var text []byte
	for rest := filepath.ToSlash(path); rest != ""; {
		r, size := utf8.DecodeRuneInString(rest)
		if r == utf8.RuneError && size == 1 {
			text = fmt.Appendf(text, "%%%02X", rest[0])
		} else {
			text = append(text, rest[:size]...)
		}
		rest = rest[size:]
	}
	return string(text)
}
