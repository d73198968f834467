package bulk

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/rows"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/redact"
)

// Table is a file of rows that has been checked from end to end. It must be closed.
type Table struct {
	// Input is that of the group which asks a prompt of them.
	Input api.RowsInput
	// Warnings say what was guessed or passed over in the file.
	Warnings []string

	name           string
	table          *rows.Table
	prompt, system rows.Template
	// sample is how many rows are taken, or 0 for all.
	sample int
}

// OpenTable reads a regular file, of which name is what errors call it. ask's output path is for the results.
// With a sample, only so many rows are taken, but a mistake in any is reported.
func OpenTable(ctx context.Context, file *os.File, name string, ask api.PromptInput, sample int) (*Table, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, fmt.Errorf("read %s: %w", name, redact.Path(err))
	}
	if output, err := os.Stat(ask.OutputPath); err == nil && os.SameFile(info, output) {
		return nil, fmt.Errorf("%s has the rows, so it cannot take the results; name another file for those", name)
	}
	wanted := rows.Named(ask.Prompt, ask.System)
	table, err := rows.Open(io.NewSectionReader(file, 0, info.Size()), name, wanted)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	t := &Table{name: name, table: table}
	t.Input = api.RowsInput{Prompt: ask, Columns: table.Columns, Format: table.Format, OutputPath: ask.OutputPath}
	t.Input.Prompt.OutputPath = ""
	for _, note := range table.Notes {
		t.Warnings = append(t.Warnings, name+" "+note)
	}
	if len(wanted) == 0 {
		err = fmt.Errorf("the prompt names no column of %s, so every row would ask the same. Write {{%.60s}}, or another column's name, where its cell belongs", name, table.Columns[len(table.Columns)-1])
	} else {
		err = t.check(ctx, sample)
	}
	if err != nil {
		return nil, err
	}
	return t, nil
}

// check counts and hashes the rows that are taken.
func (t *Table) check(ctx context.Context, sample int) error {
	var promptErr, systemErr error
	t.prompt, promptErr = rows.Parse(t.Input.Prompt.Prompt, t.Input.Columns)
	t.system, systemErr = rows.Parse(t.Input.Prompt.System, t.Input.Columns)
	if err := errors.Join(promptErr, systemErr); err != nil {
		return fmt.Errorf("%s: %w", t.name, err)
	}
	digest := sha256.New()
	err := t.Each(func(row Row) error {
		switch {
		case sample > 0 && t.Input.Count == sample:
			return ctx.Err()
		case t.Input.Count == api.MaxRows:
			return fmt.Errorf("%s: has over 500,000 rows, the most that one group holds; split it", t.name)
		}
		t.Input.Count++
		for _, cell := range row.Cells {
			digest.Write(cell)
			digest.Write([]byte{0})
		}
		return ctx.Err()
	})
	if err == nil && t.Input.Count == 0 {
		return fmt.Errorf("%s: has no rows below its header", t.name)
	}
	t.Input.Digest = fmt.Sprintf("%x", digest.Sum(nil))
	t.sample = sample
	return err
}

var errSampled = errors.New("the sample is complete")

// Each is [Group.Each].
func (t *Table) Each(take func(Row) error) error {
	var takeErr error
	taken := 0
	err := t.table.Each(func(line int, cells []json.RawMessage) error {
		prompt, system := t.prompt.Fill(cells, task.MaxPromptBytes), t.system.Fill(cells, task.MaxPromptBytes)
		if task.CheckPrompt("", prompt) != nil || len(system) > task.MaxPromptBytes {
			return fmt.Errorf("line %d: makes a prompt that is empty, or over the limit of 1 MiB; change the row, or remove it", line)
		}
		row := Row{Row: api.Row{Cells: cells}, Place: fmt.Sprintf("%s: line %d", t.name, line), Bytes: len(prompt) + len(system) + len(t.Input.Prompt.Schema)}
		for _, cell := range cells {
			row.Bytes += len(cell)
		}
		takeErr = take(row)
		taken++
		if takeErr == nil && taken == t.sample {
			return errSampled
		}
		return takeErr
	})
	switch {
	case takeErr != nil || errors.Is(err, errSampled):
		return takeErr
	case err != nil:
		return fmt.Errorf("%s: %w", t.name, err)
	case t.Input.Digest != "" && taken != t.Input.Count:
		return fmt.Errorf("%s changed while it was being read; repeat the command", t.name)
	}
	return nil
}
