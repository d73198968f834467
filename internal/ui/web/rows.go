package web

import (
	"bufio"
	"bytes"
	"io"

	"github.com/tidwall/gjson"
	g "maragu.dev/gomponents"

	"github.com/longrein/longrein/api"
)

// How much of a bulk job's results a page shows.
const (
	maxResultRows    = 50
	maxResultColumns = 24
	maxCellBytes     = 200
)

// rowsCard shows a bulk job as a table, the failed rows first. It is nil for any other task.
func rowsCard(req *request, t api.Task) (g.Node, error) {
	in := decoded[api.GroupInput](t.Input).Rows
	if t.Kind != api.KindGroup || in == nil {
		return nil, nil
	}
	results, err := req.client.PreviewResults(req.ctx, t.ID, api.FormatJSONL, maxResultRows)
	if err != nil {
		return aside("rows", "Rows", err)
	}
	defer results.Close()
	var head []string
	var rows g.Group
	lines := bufio.NewReader(results)
	for {
		line, err := lines.ReadBytes('\n')
		if len(line) == 0 && err == io.EOF {
			break
		} else if err != nil {
			return nil, err
		}
		names, cells := readRow(line)
		head = names
		rows = append(rows, cells)
	}
	download := link(taskPath(t)+"/results.csv", "Download CSV")
	if in.Format == api.FormatJSONL {
		download = link(taskPath(t)+"/results.jsonl", "Download JSON Lines")
	}
	return card("rows", "Rows", el("span.tools", jobProgress(t), download), g.If(head != nil, table(head, rows)),
		el("footer", el("span.muted", "Showing ", number(len(rows)), " of ", number(in.Count), ", the failed ones first."), link(choice{parent: t.ShortID}.path(), attr("rel", "next"), "Each row’s task →"))), nil
}

// readRow leads with the row's status and error, which are near a line's end. Of many columns it keeps the last, which have the answer.
func readRow(line []byte) (names []string, drawn g.Node) {
	var values []string
	for name, value := range gjson.ParseBytes(bytes.TrimSpace(line)).ForEach {
		names = append(names, clip(name.String(), maxCellBytes))
		values = append(values, clip(value.String(), maxCellBytes))
	}
	own := len(names) - 3 // the columns before status, error and cost_usd
	shown := min(own, maxResultColumns)
	cells := g.Map(values[own-shown:own], func(value string) g.Node { return el("td", value) })
	return append([]string{"Status"}, names[own-shown:own]...), el("tr", el("td", badge(values[own]), g.If(values[own+1] != "", el("p.warning", values[own+1]))), cells)
}

func saveResults(format string) func(*request) (io.WriterTo, error) {
	return func(req *request) (io.WriterTo, error) {
		results, err := req.client.Results(req.ctx, req.PathValue("id"), format)
		return streamedFile{results}, err
	}
}

// streamedFile is a reply that is passed on as it comes.
type streamedFile struct{ body io.ReadCloser }

func (f streamedFile) WriteTo(w io.Writer) (int64, error) {
	defer f.body.Close()
	return io.Copy(w, f.body)
}
