package extract

import (
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"github.com/longrein/longrein/internal/text/markup"
)

// deepestList is as deep as a list is indented. What is deeper stays JSON.
const deepestList = 9

// jsonText reads JSON, JSON Lines or a notebook. Keys keep their order, and numbers their digits.
func jsonText(text string) (Document, error) {
	var values []member
	for decoder := json.NewDecoder(strings.NewReader(text)); ; {
		var raw json.RawMessage
		if err := decoder.Decode(&raw); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return Document{}, err
		}
		values = append(values, member{value: gjson.ParseBytes(raw)})
	}
	if len(values) == 1 {
		root := values[0].value
		if root.Get("nbformat").Exists() && root.Get("cells").IsArray() {
			return notebook(root), nil
		}
		if !isFlat(root) {
			values = members(root)
		}
	}
	// What is flat comes first, or it would seem to belong to the section above it.
	var out markup.Blocks
	isSection := func(m member) bool { return m.named && !isFlat(m.value) }
	writeMembers(&out, slices.DeleteFunc(slices.Clone(values), isSection))
	for _, m := range values {
		if isSection(m) {
			out.Add(markup.Heading(2, m.key))
			writeMembers(&out, members(m.value))
		}
	}
	return Document{Text: clean(out.String())}, nil
}

// member is a value in an object or an array.
type member struct {
	key   string
	named bool
	value gjson.Result
}

func members(parent gjson.Result) (all []member) {
	parent.ForEach(func(key, value gjson.Result) bool {
		all = append(all, member{key: key.Str, named: parent.IsObject(), value: value})
		return true
	})
	return all
}

// isFlat reports whether a value holds no others.
func isFlat(value gjson.Result) bool {
	return value.Type != gjson.JSON || strings.TrimSpace(value.Raw[1:len(value.Raw)-1]) == ""
}

func flatText(value gjson.Result) string {
	if value.Type == gjson.String && value.Str != "" {
		return value.Str
	}
	return value.Raw
}

// writeMembers gives records that are alike as a table, and anything else as a list.
func writeMembers(out *markup.Blocks, all []member) {
	if rows := records(all); rows != nil {
		out.Add(markup.Table(rows))
		return
	}
	writeList(out, all, 0)
}

func writeList(out *markup.Blocks, all []member, depth int) {
	for i, m := range all {
		label := m.key + ": "
		if !m.named {
			label = ""
		}
		if isFlat(m.value) || depth == deepestList {
			out.AddItem(depth, "-", label+flatText(m.value))
			continue
		}
		if !m.named {
			label = "item " + strconv.Itoa(i+1) + ":"
		}
		out.AddItem(depth, "-", label)
		writeList(out, members(m.value), depth+1)
	}
}

// records is nil unless all are objects with the same keys, and values that fit a cell.
func records(all []member) (rows [][]string) {
	const longestCell = 200
	for _, record := range all {
		if record.named || !record.value.IsObject() || isFlat(record.value) || len(all) < 2 {
			return nil
		}
		var keys, cells []string
		for _, m := range members(record.value) {
			text := flatText(m.value)
			if !isFlat(m.value) || len(text) > longestCell || strings.Contains(text, "\n") {
				return nil
			}
			keys = append(keys, m.key)
			cells = append(cells, text)
		}
		if rows == nil {
			rows = [][]string{keys}
		}
		if !slices.Equal(keys, rows[0]) {
			return nil
		}
		rows = append(rows, cells)
	}
	return rows
}

var escapes = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\\\\|(\\u[[:xdigit:]]{4})+`) })

// unescapeLetters lets a search find the words of what is only nearly JSON, such as a file with comments.
func unescapeLetters(text string) string {
	return escapes().ReplaceAllStringFunc(text, func(escaped string) string {
		if escaped[1] != 'u' {
			return escaped
		}
		return gjson.Parse(`"` + escaped + `"`).Str
	})
}
