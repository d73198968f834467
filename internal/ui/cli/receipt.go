package cli

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/words"
	"github.com/longrein/longrein/internal/wire"
)

func (a *app) receiptCommand() *cobra.Command {
	var attempt int
	cmd := &cobra.Command{
		Use:               "receipt ID",
		Short:             "Print the signed receipt of a task that has ended",
		Example:           "  longrein receipt 3f9c1a7e > receipt.json\n  longrein verify receipt.json",
		Args:              arguments("ID"),
		ValidArgsFunction: a.completeIDs("ended"),
		RunE: func(cmd *cobra.Command, args []string) error {
			signed, err := a.client.Receipt(cmd.Context(), args[0], attempt)
			if err == nil {
				a.printReceipt(signed)
			}
			return err
		},
	}
	cmd.Flags().IntVar(&attempt, "attempt", 0, "the receipt of an earlier attempt that failed")
	return cmd
}

// printReceipt prints a receipt so that "verify" takes it. Standard output gets
// signed values only; the summary for a person goes to a terminal's standard error.
func (a *app) printReceipt(signed json.RawMessage) {
	a.result(wire.ReceiptReply{Receipt: signed}, func() {
		var indented bytes.Buffer
		a.stdout.err = json.Indent(&indented, signed, "", "  ")
		if a.stdout.err != nil {
			return
		}
		a.stdout.print(escapeControls(indented.String() + "\n"))
		if r := (api.Receipt{}); a.stderr.terminal && json.Unmarshal(signed, &r) == nil {
			a.stderr.line("")
			a.stderr.facts(a.receiptFacts(a.stderr, r))
			a.hint(`Save the JSON to a file, and "longrein verify FILE" checks it.`)
		}
	})
}

func (a *app) receiptFacts(s *stream, r api.Receipt) facts {
	var f facts
	f.add("Task", plain(fmt.Sprintf("%s (%s, attempt %d)", r.TaskID, r.Kind, r.Attempt)))
	f.add("Status", s.status(api.Status(plain(string(r.Status)))))
	if r.ErrorCode != nil {
		f.add("Error", plain(*r.ErrorCode))
	}
	if r.Stop != nil {
		f.add("Stop", plain(fmt.Sprintf("asked by %s while it was %s", r.Stop.By, r.Stop.Was)))
		f.add("Confirmed", a.instant(r.Stop.ConfirmedAt))
	}
	f.add("Finished", a.instant(&r.FinishedAt))
	f.add("Output", humanize.IBytes(uint64(r.Output.Bytes)))
	if r.Usage == nil {
		return f
	}
	for _, call := range r.Usage.Calls {
		f.add("Call", plain(fmt.Sprintf("%s %s, %s", call.Provider, call.Model, call.Via)))
	}
	f.add("Tokens", fmt.Sprintf("%s in, %s out", words.OrUnknown(r.Usage.InputTokens, humanize.Comma), words.OrUnknown(r.Usage.OutputTokens, humanize.Comma)))
	f.add("Cost", dollars(r.Usage.CostUSD))
	f.add("Carbon", words.OrUnknown(r.Usage.Carbon, func(c api.ReceiptCarbon) string {
		return fmt.Sprintf("about %s g CO2e (%s to %s)", words.Figure(c.Grams), words.Figure(c.LowGrams), words.Figure(c.HighGrams))
	}))
	return f
}
