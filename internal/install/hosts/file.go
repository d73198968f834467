package hosts

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// syntax reads and edits the text of one format. A path leads through objects by
// key and through arrays by index.
type syntax interface {
	// decode's errors never quote the text, which may hold secrets.
	decode(text string) (map[string]any, error)
	// set creates what is missing on the way. The index after the last appends.
	set(text string, at path, value any) (string, error)
	remove(text string, at path) (string, error)
}

type path []string

func (p path) to(keys ...string) path { return slices.Concat(p, keys) }
func (p path) String() string         { return strings.Join(p, ".") }

func (p path) within(parent path) bool {
	return len(p) >= len(parent) && slices.Equal(p[:len(parent)], parent)
}

// Edit is one change to a settings file.
type Edit struct {
	Key   string `json:"key"`
	Value any    `json:"value,omitempty"` // nil if the key is removed
}

// String gives the edit on one line.
func (e Edit) String() string {
	if e.Value == nil {
		return "- " + e.Key
	}
	return "+ " + e.Key + " = " + encodeJSON(e.Value, "", "")
}

// file is a settings file that is edited in memory. After the first edit that
// fails, err is set and further edits do nothing.
type file struct {
	name   string
	syntax syntax
	bom    string
	text   string
	tree   map[string]any
	edits  []Edit
	err    error
}

const byteOrderMark = "\uFEFF"

// open reads a file. One that does not exist reads as empty.
func open(name string, strict bool) (*file, error) {
	source, err := os.ReadFile(name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	f := &file{name: name, syntax: jsonSyntax{strict}, text: string(source)}
	if filepath.Ext(name) == ".toml" {
		f.syntax = tomlSyntax{}
	}
	if text, marked := strings.CutPrefix(f.text, byteOrderMark); marked {
		f.bom, f.text = byteOrderMark, text
	}
	f.tree, err = f.syntax.decode(f.text)
	if err != nil {
		return nil, fmt.Errorf("%s %w. Mend it in an editor", name, err)
	}
	return f, nil
}

// get returns the value at a path, or nil.
func (f *file) get(at path) any {
	var value any = f.tree
	for _, key := range at {
		switch parent := value.(type) {
		case map[string]any:
			value = parent[key]
		case []any:
			i, err := strconv.Atoi(key)
			if err != nil || i >= len(parent) {
				return nil
			}
			value = parent[i]
		default:
			return nil
		}
	}
	return value
}

func (f *file) getString(at path) string {
	text, _ := f.get(at).(string)
	return text
}

func (f *file) getList(at path) []any {
	list, _ := f.get(at).([]any)
	return list
}

// set does nothing if the value is already there.
func (f *file) set(at path, value any) {
	if f.err == nil && !same(f.get(at), value) {
		text, err := f.syntax.set(f.text, at, value)
		f.accept(at, value, text, err)
	}
}

// remove does nothing if there is no such value.
func (f *file) remove(at path) {
	if f.err == nil && f.get(at) != nil {
		text, err := f.syntax.remove(f.text, at)
		f.accept(at, nil, text, err)
	}
}

// removeIfEmpty tidies away an object or array that holds nothing.
func (f *file) removeIfEmpty(at path) {
	if value := f.get(at); same(value, map[string]any{}) || same(value, []any{}) {
		f.remove(at)
	}
}

// accept takes an edited text, if it still parses and a value that was set reads back.
func (f *file) accept(at path, value any, text string, err error) {
	if err == nil {
		f.tree, err = f.syntax.decode(text)
		if err != nil || value != nil && !same(f.get(at), value) {
			err = errors.New("it is written in a form that this command cannot edit")
		}
	}
	switch {
	case err != nil:
		f.err = fmt.Errorf("%s cannot be changed in %s: %w. Mend it in an editor", at, f.name, err)
	case text != f.text:
		f.text = text
		f.edits = append(f.edits, Edit{at.String(), value})
	}
}

// checkWritable finds, before anything is written, a file that must not be replaced.
func (f *file) checkWritable() error {
	handle, err := os.OpenFile(f.name, os.O_WRONLY, 0)
	if err == nil {
		return handle.Close()
	}
	if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if target, err := os.Readlink(f.name); err == nil {
		return fmt.Errorf("%s is a link to %s, which does not exist. Create that file, or remove the link", f.name, target)
	}
	return nil
}

// same compares values whatever their Go types.
func same(a, b any) bool {
	x, errX := json.Marshal(a)
	y, errY := json.Marshal(b)
	return errX == nil && errY == nil && bytes.Equal(x, y)
}

// newlineOf returns the line end that a text uses.
func newlineOf(text string) string {
	if strings.Contains(text, "\r\n") {
		return "\r\n"
	}
	return "\n"
}

// lineStart returns where the line that holds an offset starts.
func lineStart(text string, offset int) int { return strings.LastIndexByte(text[:offset], '\n') + 1 }
