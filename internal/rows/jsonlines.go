package rows

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"

	"github.com/tidwall/gjson"

	"github.com/longrein/longrein/api"
)

// openJSONLines reads an object a line. The columns are all their keys, as they come.
func openJSONLines(file *io.SectionReader, wanted []string) (*Table, error) {
	table := &Table{Format: api.FormatJSONL}
	places := map[string]int{}
	stream := openText(file)
	err := eachObject(stream, func(line int, object gjson.Result) error {
		for key := range object.ForEach {
			if _, known := places[key.Str]; known {
				continue
			}
			if len(places) == maxColumns {
				return atLine(line, "brings the file to over %d different keys; leave some out", maxColumns)
			}
			places[key.Str] = len(table.Columns)
			table.Columns = append(table.Columns, key.Str)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if table.Columns == nil {
		return nil, errEmpty
	}
	needed := make([]int, len(wanted))
	for i, name := range wanted {
		needed[i], err = find(table.Columns, name)
		if err != nil {
			return nil, err
		}
	}
	table.noteGuess(stream)
	table.Each = func(take func(int, []json.RawMessage) error) error {
		return eachObject(openText(file), func(line int, object gjson.Result) error {
			cells := make([]json.RawMessage, len(table.Columns))
			for key, value := range object.ForEach {
				cells[places[key.Str]] = json.RawMessage(value.Raw)
			}
			for _, place := range needed {
				if cells[place] == nil {
					return atLine(line, "has no %.60q; give it one, or remove the row", table.Columns[place])
				}
			}
			return take(line, cells)
		})
	}
	return table, nil
}

func eachObject(text io.Reader, take func(line int, object gjson.Result) error) error {
	lines := bufio.NewScanner(withLineFeeds(text))
	lines.Buffer(nil, maxRowBytes)
	line := 1
	for ; lines.Scan(); line++ {
		object := bytes.TrimSpace(lines.Bytes())
		if len(object) == 0 {
			continue
		}
		if object[0] != '{' || !json.Valid(object) {
			return atLine(line, `is not one whole JSON object; JSON Lines has one on each line, and "jq -c '.[]'" makes that of a list`)
		}
		if err := take(line, gjson.ParseBytes(object)); err != nil {
			return err
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return atLine(line, "is over 4 MiB; shorten it")
	}
	return lines.Err()
}
