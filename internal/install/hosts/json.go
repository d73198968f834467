package hosts

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tailscale/hujson"
)

// jsonSyntax is JSON. Unless strict, it may have comments and trailing commas.
type jsonSyntax struct{ strict bool }

const blanks = " \t\r\n"

// parseJSON adds a line end, which a comment on the last line may lack.
func parseJSON(text string) (hujson.Value, error) { return hujson.Parse([]byte(text + "\n")) }

func (s jsonSyntax) decode(text string) (tree map[string]any, err error) {
	if strings.Trim(text, blanks) == "" {
		return nil, nil
	}
	root, err := parseJSON(text)
	if err != nil {
		var line, column int // The parser gives them only within its message.
		_, _ = fmt.Sscanf(err.Error(), "hujson: line %d, column %d", &line, &column)
		return nil, fmt.Errorf("is not valid JSON in UTF-8: see line %d, column %d", line, column)
	}
	if s.strict && !root.IsStandard() {
		return nil, errors.New("has a comment or a trailing comma, which its host cannot read")
	}
	root.Standardize()
	if root.Value.Kind() != '{' || json.Unmarshal(root.Pack(), &tree) != nil {
		return nil, errors.New("does not hold a JSON object")
	}
	return tree, nil
}

// item is a member of an object or an element of an array, as it lies in the text.
type item struct {
	key   string
	start int
	value hujson.Value
	comma int // the offset of the comma after it, or 0
}

func itemsOf(container hujson.Value) (items []item) {
	switch c := container.Value.(type) {
	case *hujson.Object:
		for _, m := range c.Members {
			items = append(items, item{key: m.Name.Value.(hujson.Literal).String(), start: m.Name.StartOffset, value: m.Value})
		}
	case *hujson.Array:
		for i, e := range c.Elements {
			items = append(items, item{key: strconv.Itoa(i), start: e.StartOffset, value: e})
		}
	}
	for i, it := range items {
		if i < len(items)-1 || it.value.AfterExtra != nil {
			items[i].comma = it.value.EndOffset + len(it.value.AfterExtra)
		}
	}
	return items
}

// indexOf returns the last item with a key, as that is the one that hosts read.
func indexOf(items []item, key string) int {
	for i, it := range slices.Backward(items) {
		if it.key == key {
			return i
		}
	}
	return -1
}

// descend follows a path as far as it exists, and returns what is left of it.
func descend(value hujson.Value, at path) (hujson.Value, path) {
	for ; len(at) > 0; at = at[1:] {
		items := itemsOf(value)
		i := indexOf(items, at[0])
		if i < 0 || isIndex(at[0]) != (value.Value.Kind() == '[') {
			break
		}
		value = items[i].value
	}
	return value, at
}

func (jsonSyntax) set(text string, at path, value any) (string, error) {
	if strings.Trim(text, blanks) == "" {
		text = "{}" + newlineOf(text)
	}
	root, err := parseJSON(text)
	if err != nil {
		return "", err
	}
	step := "  "
	if items := itemsOf(root); len(items) > 0 {
		step = cmp.Or(indentAt(text, items[0].start), step)
	}
	found, missing := descend(root, at)
	if len(missing) == 0 || found.Value.Kind() == 'n' {
		return text[:found.StartOffset] + encodeJSON(nest(missing, value), "", "") + text[found.EndOffset:], nil
	}
	want, wantName, label := hujson.Kind('{'), "an object", encodeJSON(missing[0], "", "")+": "
	if isIndex(missing[0]) {
		want, wantName, label = '[', "an array", ""
	}
	if found.Value.Kind() != want {
		return "", fmt.Errorf("%s is not %s", at[:len(at)-len(missing)], wantName)
	}
	return appendItem(text, found, label, nest(missing[1:], value), step), nil
}

// appendItem adds an item in the layout of those before it, and after their comments.
func appendItem(text string, container hujson.Value, label string, value any, step string) string {
	newline, closing := newlineOf(text), container.EndOffset-1
	end := len(strings.TrimRight(text[:closing], blanks))
	before, after := text[:end], text[end:]
	outer := indentAt(text, container.StartOffset)
	indent, onOneLine := outer+step, !strings.Contains(text[end:closing], "\n")

	items := itemsOf(container)
	if len(items) == 0 && onOneLine {
		after, onOneLine = newline+outer+text[closing:], false
	} else if len(items) > 0 {
		last := items[len(items)-1]
		indent = indentAt(text, last.start)
		if last.comma > 0 {
			after = "," + after
		} else {
			before = text[:last.value.EndOffset] + "," + text[last.value.EndOffset:end]
		}
	}
	if onOneLine {
		return before + " " + label + encodeJSON(value, "", "") + after
	}
	return before + strings.ReplaceAll("\n"+indent+label+encodeJSON(value, indent, step), "\n", newline) + after
}

func (jsonSyntax) remove(text string, at path) (string, error) {
	root, err := parseJSON(text)
	if err != nil {
		return "", err
	}
	container, _ := descend(root, at[:len(at)-1])
	items := itemsOf(container)
	i := indexOf(items, at[len(at)-1])
	gone := items[i]
	if holdsOnlyComments(gone.value) {
		return text, nil // They are the user's.
	}
	if indexOf(items[:i], gone.key) >= 0 { // The earlier one would come into force.
		return "", errors.New("it is there twice")
	}

	before, after := text[:gone.start], text[gone.value.EndOffset:]
	if gone.comma > 0 {
		after = text[gone.value.EndOffset:gone.comma] + text[gone.comma+1:]
	} else if i > 0 {
		before = text[:items[i-1].comma] + text[items[i-1].comma+1:gone.start]
	}
	// The line end before the item stays if it may close a comment and no other follows.
	trimmed := strings.TrimRight(before, blanks)
	if !strings.Contains(before[len(trimmed):], "\n") || strings.IndexAny(strings.TrimLeft(after, " \t"), "\r\n") == 0 {
		before = trimmed
	}
	if rest := strings.TrimLeft(after, blanks); len(trimmed) == container.StartOffset+1 && strings.IndexAny(rest, "}]") == 0 {
		before, after = trimmed, rest
	}
	return before + after, nil
}

// nest wraps a value in the objects and arrays that a path leads through.
func nest(at path, value any) any {
	for _, key := range slices.Backward(at) {
		if isIndex(key) {
			value = []any{value}
		} else {
			value = map[string]any{key: value}
		}
	}
	return value
}

func isIndex(key string) bool {
	_, err := strconv.Atoi(key)
	return err == nil
}

// indentAt returns the indentation of the line that holds an offset.
func indentAt(text string, offset int) string {
	line := text[lineStart(text, offset):]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// encodeJSON writes on one line if step is empty.
func encodeJSON(value any, indent, step string) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent(indent, step)
	_ = encoder.Encode(value) // It gets only strings, numbers, lists and maps.
	return strings.TrimSuffix(text.String(), "\n")
}

func holdsOnlyComments(value hujson.Value) bool {
	return len(itemsOf(value)) == 0 && !hujson.Value{Value: value.Value}.IsStandard()
}
