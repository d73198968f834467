package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/words"
)

// How much of a long value is printed. --json has all of it.
const (
	maxShownChars = 400
	maxShownItems = 20
)

// facts collects named values, to print in two columns.
type facts [][]string

// add leaves out a fact with no value, and gives each further line a row.
func (f *facts) add(name, value string) {
	for line := range strings.Lines(value) {
		*f = append(*f, []string{name, strings.TrimSuffix(line, "\n")})
		name = ""
	}
}

// addSchedule adds how a start was chosen, and what the call is expected to use.
func (f *facts) addSchedule(s *api.Schedule) {
	if s == nil {
		return
	}
	f.add("Why", plain(s.Reason))
	if e := s.Estimate; e != nil {
		f.add("Routing", plain(e.Routing))
		f.add("Estimated cost", fmt.Sprintf("%s for %s in and %d out, %s", dollars(e.CostUSD), words.Count(int(e.InputTokens), "token"), e.OutputTokens, s.Via))
		if c := e.Carbon; c != nil {
			f.add("Estimated carbon", fmt.Sprintf("%s (%s to %s)", words.Grams(&c.Grams), words.Grams(&c.LowGrams), words.Grams(&c.HighGrams)))
		}
	}
}

// addInput adds a task's input. Of a group of rows, that is mostly what it asks of each.
func (f *facts) addInput(input json.RawMessage) {
	var group struct{ Rows json.RawMessage }
	var rows struct{ Prompt json.RawMessage }
	if json.Unmarshal(input, &group) == nil && json.Unmarshal(group.Rows, &rows) == nil {
		f.addInput(rows.Prompt)
		f.addObject(group.Rows, "prompt", "count", "digest", "scope")
		return
	}
	f.addObject(input, "tasks", "stdin_base64", "schema", "attach")
	var in api.PromptInput
	_ = json.Unmarshal(input, &in) // Another kind's has neither of these.
	f.add("Schema", factText(string(in.Schema)))
	for _, file := range in.Attach {
		about := humanize.IBytes(max(uint64(file.Bytes), uint64(len(file.Data)))) // A routine keeps the file as it was sent.
		if file.MediaType != "" {
			about = file.MediaType + ", " + about
		}
		f.add("Attached", plain(file.Name+" ("+about+")"))
	}
}

// addObject adds the fields of an input or a result, in their own order, so that
// a kind needs no code here. It leaves out those that have been worded elsewhere.
func (f *facts) addObject(object json.RawMessage, worded ...string) {
	decoder := json.NewDecoder(bytes.NewReader(object))
	decoder.UseNumber()
	if open, _ := decoder.Token(); open != json.Delim('{') {
		return
	}
	wordStart := regexp.MustCompile(`_|([A-Z])`)
	for decoder.More() {
		key, _ := decoder.Token()
		var value any
		name, ok := key.(string)
		if !ok || name == "" || decoder.Decode(&value) != nil {
			return
		}
		if slices.Contains(worded, name) {
			continue
		}
		text := factText(value)
		if words, ok := value.([]any); ok && name == "argv" {
			argv := make([]string, len(words))
			for i, word := range words {
				argv[i] = fmt.Sprint(word)
			}
			name, text = "command", factText(proc.ShellLine(argv))
		}
		name = strings.ToLower(wordStart.ReplaceAllString(name, " $1"))
		row := []string{strings.ToUpper(name[:1]) + name[1:], text}
		if !slices.ContainsFunc(*f, func(other []string) bool { return slices.Equal(other, row) }) {
			f.add(row[0], row[1])
		}
	}
}

func factText(value any) string {
	var parts []string
	switch value := value.(type) {
	case nil:
		return ""
	case []any:
		for _, item := range value[:min(len(value), maxShownItems)] {
			parts = append(parts, factText(item))
		}
		if more := len(value) - maxShownItems; more > 0 {
			parts = append(parts, fmt.Sprintf("and %d more", more))
		}
		return strings.Join(parts, "\n")
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			if text := factText(value[key]); text != "" {
				parts = append(parts, plain(strings.ReplaceAll(key, "_", " "))+" "+text)
			}
		}
		return strings.Join(parts, ", ")
	default:
		return plain(task.Line(fmt.Sprint(value), maxShownChars))
	}
}

func (s *stream) facts(f facts) {
	for _, row := range f {
		row[0] = s.paint(dim, row[0])
	}
	for _, line := range columns(f) {
		s.line(line)
	}
}
