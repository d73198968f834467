package web

import (
	"bytes"
	"io"
	"slices"

	g "maragu.dev/gomponents"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/words"
)

// costCard shows the receipt of a task that has settled, and until then what is expected.
func costCard(req *request, t api.Task) (g.Node, error) {
	var f facts
	result := words.AgentResult(t)
	if tokens := result.Tokens; tokens != nil {
		f.add("Tokens", tokenText(&tokens.Input, &tokens.Output))
	}
	if result.CostUSD != nil {
		f.add("Cost", money(result.CostUSD)+", as the agent reports it")
	} else if result.Tokens != nil {
		f.add("Cost", "Billed by your "+sentence(words.Agent(t))+" account")
	}
	if !t.Settled() {
		if t.Plan != nil && t.Plan.Estimate != nil {
			f.add("Cost", money(t.Plan.Estimate.CostUSD)+", estimated")
			f.add("Carbon", carbonText(t.Plan.Estimate.Carbon))
		}
		return g.If(f != nil, card("cost", "Cost", nil, f.list())), nil
	}

	signed, err := req.client.Receipt(req.ctx, t.ID, 0)
	if err != nil {
		return aside("cost", "Cost and receipt", err)
	}
	r := decoded[api.Receipt](signed)
	if u := r.Usage; u != nil && f == nil && len(u.Calls) > 0 {
		f.add("Cost", knownCost(t, u.Calls))
		f.add("Tokens", tokenText(u.InputTokens, u.OutputTokens))
		f.add("Calls", len(u.Calls))
		f.add("Carbon", carbonText(u.Carbon))
	}
	if f == nil && len(t.Children) > 0 {
		f.add("Cost", money(t.CostUSD)+", for all its steps")
	}
	if f == nil {
		f.add("Cost", "No model use is recorded")
	}
	f.add("Signed by key", el("code", r.KeyID))
	return card("cost", "Cost and receipt", link(taskPath(t)+"/receipt.json", "Download", el("span.unseen", " the receipt")),
		f.list(), el("p.muted", "Check it anywhere with ", el("code", "longrein verify "+t.ShortID+"-receipt.json"), ".")), nil
}

// knownCost is the figure that every page gives for a task, with the number of its calls that are not in it.
func knownCost(t api.Task, calls []api.ReceiptCall) string {
	unknown := len(slices.DeleteFunc(slices.Clone(calls), func(call api.ReceiptCall) bool { return call.CostUSD != nil }))
	if unknown == 0 || t.CostUSD == nil {
		return money(t.CostUSD)
	}
	return money(t.CostUSD) + ", without " + words.Count(unknown, "call") + " whose cost is not known"
}

// aside puts the daemon's refusal of one part of a page in that part's place.
func aside(id, title string, err error) (g.Node, error) {
	refusal := refusalOf(err)
	if refusal.Code == api.CodeUnavailable || refusal.Code == api.CodeUnauthenticated {
		return nil, err
	}
	return card(id, title, nil, el("p.muted", plainly(refusal))), nil
}

func tokenText(in, out *int64) string {
	return words.OrUnknown(in, number) + " in, " + words.OrUnknown(out, number) + " out"
}

func carbonText(c *api.ReceiptCarbon) string {
	return words.OrUnknown(c, func(c api.ReceiptCarbon) string {
		return "About " + words.Grams(&c.Grams) + " (" + words.Rough(c.LowGrams) + " to " + words.Rough(c.HighGrams) + ")"
	})
}

func saveReceipt(req *request) (io.WriterTo, error) {
	signed, err := req.client.Receipt(req.ctx, req.PathValue("id"), 0)
	return bytes.NewReader(signed), err
}
