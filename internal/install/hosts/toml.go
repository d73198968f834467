package hosts

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// tomlSyntax is TOML. It edits only within a server's entry.
type tomlSyntax struct{}

// entryDepth is the length of the path to a server's entry.
const entryDepth = 2

func (tomlSyntax) decode(text string) (tree map[string]any, err error) {
	err = toml.Unmarshal([]byte(text), &tree)
	if fault, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, column := fault.Position()
		return nil, fmt.Errorf("is not valid TOML in UTF-8: see line %d, column %d", line, column)
	}
	if err != nil {
		return nil, errors.New("is not valid TOML: a key or table is defined twice")
	}
	return tree, nil
}

// statement is a table's header or an assignment, as it lies in the text.
type statement struct {
	table, key            path // key starts with table; in a header they are equal
	keyStart, keyEnd, end int
}

func (s statement) isHeader() bool { return len(s.key) == len(s.table) }

func statementsOf(text string) (statements []statement) {
	var parser unstable.Parser
	var table path
	for parser.Reset([]byte(text)); parser.NextExpression(); {
		node := parser.Expression()
		var s statement
		for keys := node.Key(); keys.Next(); {
			raw := keys.Node().Raw
			s.key = append(s.key, string(keys.Node().Data))
			s.keyStart, s.keyEnd = int(raw.Offset), int(raw.Offset+raw.Length)
		}
		if node.Kind == unstable.KeyValue {
			s.key, s.end = table.to(s.key...), int(node.Raw.Offset+node.Raw.Length)
		} else {
			table, s.end = s.key, s.keyEnd
		}
		s.table = table
		statements = append(statements, s)
	}
	return statements
}

func (t tomlSyntax) set(text string, at path, value any) (string, error) {
	newline := newlineOf(text)
	if fields, ok := value.(map[string]any); ok && len(at) == entryDepth {
		if text != "" {
			text = endLine(text) + newline
		}
		text += "[" + at.String() + "]" + newline
		for _, key := range slices.Sorted(maps.Keys(fields)) {
			text += key + " = " + encodeTOML(fields[key]) + newline
		}
		return text, nil
	}
	// A new key goes after the last statement of the entry whose table can hold it.
	var anchor *statement
	for _, s := range statementsOf(text) {
		if !s.isHeader() && at.within(s.key) {
			return t.reassign(text, s, at, value)
		}
		if at.within(s.table) && s.key.within(at[:entryDepth]) && (anchor == nil || len(s.table) >= len(anchor.table)) {
			anchor = &s
		}
	}
	if anchor == nil {
		return t.set(text, at[:entryDepth], nest(at[entryDepth:], value))
	}
	end := lineEnd(text, anchor.end)
	return endLine(text[:end]) + at[len(anchor.table):].String() + " = " + encodeTOML(value) + newline + text[end:], nil
}

func (t tomlSyntax) remove(text string, at path) (string, error) {
	for _, s := range slices.Backward(statementsOf(text)) {
		switch {
		case s.key.within(at):
			before := text[:lineStart(text, s.keyStart)]
			if newline := newlineOf(text); s.isHeader() && strings.HasSuffix(before, newline+newline) {
				before = strings.TrimSuffix(before, newline)
			}
			text = before + text[lineEnd(text, s.end):]
		case !s.isHeader() && at.within(s.key):
			return t.reassign(text, s, at, nil)
		}
	}
	return text, nil
}

// reassign changes a statement's value or, if that is an inline table, a part of
// it. A nil value removes the part.
func (t tomlSyntax) reassign(text string, s statement, at path, value any) (string, error) {
	if len(s.key) < entryDepth {
		return "", fmt.Errorf("%s is an inline table, which this command cannot edit", s.key)
	}
	if len(at) > len(s.key) {
		tree, err := t.decode("v" + text[s.keyEnd:s.end])
		if err != nil {
			return "", err
		}
		value = with(tree["v"], at[len(s.key):], value)
	}
	return text[:s.keyEnd] + " = " + encodeTOML(value) + text[s.end:], nil
}

// with returns a table with the value at a path replaced, or removed if value is nil.
func with(table any, at path, value any) any {
	if len(at) == 0 {
		return value
	}
	fields, ok := table.(map[string]any)
	if !ok {
		fields = map[string]any{}
	}
	fields[at[0]] = with(fields[at[0]], at[1:], value)
	if fields[at[0]] == nil {
		delete(fields, at[0])
	}
	return fields
}

func encodeTOML(value any) string {
	var text strings.Builder
	_ = toml.NewEncoder(&text).SetTablesInline(true).Encode(map[string]any{"v": value}) // As in encodeJSON.
	return strings.TrimSpace(strings.TrimPrefix(text.String(), "v = "))
}

// lineEnd returns where the line after an offset starts.
func lineEnd(text string, offset int) int {
	if i := strings.IndexByte(text[offset:], '\n'); i >= 0 {
		return offset + i + 1
	}
	return len(text)
}

func endLine(text string) string {
	if strings.HasSuffix(text, "\n") {
		return text
	}
	return text + newlineOf(text)
}
