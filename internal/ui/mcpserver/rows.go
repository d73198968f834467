package mcpserver

import (
	"cmp"
	"context"
	"os"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/files/safepath"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/text/redact"
	"github.com/longrein/longrein/internal/ui/bulk"
)

// readable returns the path of a regular file that the model may have read, with its links resolved.
func (c *call) readable(field, given string) (string, error) {
	if c.opts.CheckPath == nil {
		return "", refuse.With(api.CodeForbidden, `%s: names a file, and tools that are served over HTTP read none. Use "longrein mcp" on the machine that has it.`, field)
	}
	path := safepath.Resolve(c.path(given))
	if err := c.opts.CheckPath(field, path); err != nil {
		return "", err
	}
	switch info, err := os.Stat(path); {
	case err != nil:
		return "", refuse.Invalid(field, "cannot read %q: %v", path, redact.Path(err))
	case !info.Mode().IsRegular():
		return "", refuse.Invalid(field, "%q is no ordinary file; name one", path)
	}
	return path, nil
}

// addFiles gives an input the schema and the attachments of a call.
func (c *call) addFiles(ctx context.Context, input *api.PromptInput, in scheduleInput) (warnings []string, err error) {
	if in.Schema != "" && !bulk.IsInline(in.Schema) {
		in.Schema, err = c.readable("schema", in.Schema)
		if err != nil {
			return nil, err
		}
	}
	if in.Schema != "" {
		input.Schema, err = bulk.ReadSchema(in.Schema)
		if err != nil {
			return nil, refuse.Invalid("schema", "%v", err)
		}
	}
	size := 0
	for _, given := range in.Attach {
		path, err := c.readable("attach", given)
		if err != nil {
			return nil, err
		}
		file, err := bulk.ReadFile(ctx, path, given, c.opts.CacheDir)
		if err != nil {
			return nil, refuse.Invalid("attach", "%v", err)
		}
		input.Attach = append(input.Attach, file.Attachment)
		warnings = append(warnings, file.Warnings...)
		size += len(file.Data)
		if size > api.MaxAttachedBytes {
			return nil, refuse.With(api.CodeTooLarge, "attach: holds over 20 MiB. Give fewer or smaller files.")
		}
	}
	return warnings, nil
}

// rowsTotal is the short view of the plan for a group of rows.
type rowsTotal struct {
	Calls        int      `json:"calls"`
	Answered     int      `json:"answered,omitempty" doc:"Rows that have an answer from before."`
	CostUSD      *float64 `json:"estimated_cost_usd,omitempty"`
	LowCostUSD   *float64 `json:"low_cost_usd,omitempty"`
	HighCostUSD  *float64 `json:"high_cost_usd,omitempty"`
	BatchCostUSD *float64 `json:"batch_cost_usd,omitempty" doc:"With a deadline over 24 h away."`
	Rounds       int      `json:"rounds,omitempty" doc:"Under max_cost_usd; a lower max_tokens makes fewer."`
	NeverFit     int      `json:"never_fit,omitempty" doc:"Calls that it has no room for."`
}

// scheduleRows is [call.schedule] for a file of rows.
func (c *call) scheduleRows(ctx context.Context, in scheduleInput, input api.PromptInput, warnings []string) (reply scheduleReply, err error) {
	path, err := c.readable("rows_path", in.RowsPath)
	if err != nil {
		return reply, err
	}
	file, err := os.Open(path)
	if err != nil {
		return reply, refuse.Invalid("rows_path", "%v", err)
	}
	defer file.Close()
	table, err := bulk.OpenTable(ctx, file, in.RowsPath, input, 0)
	if err != nil {
		return reply, refuse.Invalid("rows_path", "%v", err)
	}
	warnings = append(warnings, table.Warnings...)
	group := bulk.Group{Each: table.Each}
	group.Request, err = c.request(api.KindGroup, api.GroupInput{Rows: &table.Input}, in.Starting, in.Deadline)
	if err != nil {
		return reply, err
	}
	if in.DryRun {
		plan, err := group.Plan(ctx, c.client)
		total := cmp.Or(plan.Total, new(api.TotalEstimate))
		reply = planned(plan).with(warnings)
		reply.Total = &rowsTotal{total.Calls, total.Answered, total.CostUSD, total.LowCostUSD, total.HighCostUSD, total.BatchCostUSD, plan.Rounds, plan.NeverFit}
		return reply, err
	}
	t, _, err := group.Submit(ctx, c.client)
	if err != nil {
		return reply, err
	}
	t.Plan = bulk.RowsPlan(ctx, c.client, t)
	return scheduled(c.started(ctx, t, 0)).with(warnings), nil
}
