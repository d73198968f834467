package bulk

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind/ingest/extract"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/decode"
	"github.com/longrein/longrein/internal/text/redact"
)

// File is what a model is given of a file.
type File struct {
	api.Attachment

	// IsText is false for an image or a PDF, which the provider reads.
	IsText bool
	// Markup is the file's own text, if Data is what ingest reads in that.
	Markup   string
	Warnings []string
}

// ReadFile takes an image, a PDF and plain text in Unicode as they are, and any other file as ingest reads it.
// name is what errors call it, and cacheDir is [extract.Source.CacheDir].
func ReadFile(ctx context.Context, path, name, cacheDir string) (File, error) {
	data, err := readAtMost(path, name, api.MaxAttachedBytes)
	if err != nil {
		return File{}, err
	}
	file := File{Attachment: api.Attachment{Name: filepath.Base(name), Data: data}, IsText: true}
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // What it cannot decode becomes U+FFFD.
	isUnicode := task.CheckText(name, string(text)) == nil
	sniffed := http.DetectContentType(data)
	switch {
	case sniffed == extract.PDF, !isUnicode && slices.Contains([]string{"image/png", "image/jpeg", "image/webp", "image/gif"}, sniffed):
		file.IsText = false
		return file, nil
	case isUnicode && !isMarkup(name): // Source code may look like a page, and must lose nothing.
		file.Data = text
	default:
		doc, err := extract.Read(ctx, extract.Source{Data: data, Name: file.Name, CacheDir: cacheDir})
		if failure, ok := errors.AsType[*api.Failure](err); ok {
			return File{}, fmt.Errorf("%s: %s", name, failure.Message)
		} else if err != nil {
			return File{}, err
		}
		if bytes.IndexByte(data, 0) >= 0 && (doc.MediaType == extract.Plain || doc.MediaType == extract.Markdown) && !isUnicode {
			return File{}, fmt.Errorf("%s is binary data; if it is text, save it as UTF-8", name)
		}
		file.Data = []byte(doc.Text)
		for _, warning := range doc.Warnings {
			file.Warnings = append(file.Warnings, name+": "+strings.Replace(warning, extract.EncodingAdvice, "", 1))
		}
		if isUnicode {
			file.Markup = string(text)
		}
	}
	if len(bytes.TrimSpace(file.Data)) == 0 {
		return File{}, fmt.Errorf("%s is empty, so there is nothing to ask about; leave it out", name)
	}
	return file, nil
}

func isMarkup(name string) bool {
	return slices.Contains([]string{".html", ".htm", ".xhtml", ".ipynb"}, strings.ToLower(filepath.Ext(name)))
}

func readAtMost(path, name string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	switch {
	case err != nil:
		return nil, fmt.Errorf("read %s: %w", name, redact.Path(err))
	case int64(len(data)) > limit:
		return nil, fmt.Errorf("%s is over the limit of %d MiB; give a smaller file", name, limit>>20)
	}
	return data, nil
}

// IsInline reports whether what was given for a schema is the schema itself, and not its file.
func IsInline(given string) bool { return strings.HasPrefix(strings.TrimSpace(given), "{") }

// ReadSchema returns the JSON in a file, or given itself if that [IsInline]. Whether it is a schema is for the daemon to say.
func ReadSchema(given string) (json.RawMessage, error) {
	text, name := given, "the schema"
	if !IsInline(given) {
		data, err := readAtMost(given, given, 1<<20)
		if err != nil {
			return nil, err
		}
		name = given
		text, _, _ = decode.Text(data, "") // Only a declared encoding can be refused.
	}
	var schema json.RawMessage
	err := json.Unmarshal([]byte(text), &schema)
	if fault, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + strings.Count(text[:max(fault.Offset-1, 0)], "\n")
		return nil, fmt.Errorf("%s: line %d: is not JSON: %w", name, line, err)
	}
	if string(schema) == "null" {
		return nil, fmt.Errorf("%s is null; give a JSON Schema", name)
	}
	return schema, err
}
