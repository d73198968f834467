package web

import (
	"fmt"
	"math"
	"time"

	"github.com/dustin/go-humanize"
	g "maragu.dev/gomponents"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/words"
)

const ring = "M8 1.75a6.25 6.25 0 1 0 0 12.5a6.25 6.25 0 1 0 0-12.5"

// shapes are drawn in a square of 16. Each status has its own, so that none rests on colour.
var shapes = map[string]string{
	string(api.Scheduled):   ring + "M8 4.75V8l2.25 1.5",
	string(api.Queued):      "M2.5 4h11M2.5 8h11M2.5 12h6",
	string(api.Running):     "M8 1.75a6.25 6.25 0 1 0 6.25 6.25",
	string(api.Submitted):   "M2 9.5V13h12V9.5M8 10V2.5M5 5.25l3-3l3 3",
	string(api.Completed):   ring + "M5.25 8.25l2 2l3.5-4.25",
	string(api.Partial):     ring + "M8 1.75v12.5M8 5h5M8 8h6M8 11h5",
	string(api.Failed):      "M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.01",
	string(api.Cancelled):   ring + "M6 6h4v4H6z",
	string(api.Interrupted): ring + "M6.5 5.75v4.5M9.5 5.75v4.5",
	"stopping":              "M4 2h8M4 14h8M5 2c0 5 6 7 6 12M11 2c0 5-6 7-6 12",
	"proof":                 "M8 1.5l5.5 2v4c0 3.5-2.5 6-5.5 7c-3-1-5.5-3.5-5.5-7v-4zM5.5 8l1.75 1.75l3.25-3.75",
	"question":              ring + "M6.25 6.5a1.75 1.75 0 1 1 2.5 1.5c-.5.3-.75.6-.75 1.1M8 11.25v.01",
	"theme":                 ring + "M8 1.75v12.5M8 4.5l3.5-1.5M8 8l5.5-2.5M8 11.5l6-3",
}

func icon(name string) g.Node {
	return el("svg.icon", attr("viewBox", "0 0 16 16", "aria-hidden", "true"), el("path", attr("d", shapes[name])))
}

func badge(status string) g.Node { return el("span.status."+status, icon(status), status) }

// statusOf does not call a task stopped before that is confirmed.
func statusOf(t api.Task) string {
	if t.Stop != nil && !t.Settled() {
		return "stopping"
	}
	return string(t.Status)
}

// The ways in which assets/times.js writes a time on the viewer's clock.
const (
	asRelative = "relative" // 5 min ago
	asElapsed  = "elapsed"  // 5m12s
	asDate     = "date"     // Tue 5 Jan, 07:30
	asExact    = "exact"    // 5 Jan, 07:30:12.345
)

// instant is nil for no time.
func instant(t *time.Time, as string) g.Node {
	if t == nil {
		return nil
	}
	return el("time", attr("datetime", t.UTC().Format(time.RFC3339Nano), "data-as", as), t.UTC().Format("2006-01-02 15:04:05 UTC"))
}

// money shows cents, or for less than a dollar three significant figures.
func money(usd *float64) string {
	return words.OrUnknown(usd, func(usd float64) string {
		if rough := words.Rough(usd); math.Abs(usd) < 1 && len(rough) > len("0.00") {
			return "$" + rough
		}
		return "$" + humanize.FormatFloat("#,###.##", usd)
	})
}

func number[N int | int64](n N) string { return humanize.Comma(int64(n)) }

func size(bytes int64) string { return humanize.IBytes(uint64(max(bytes, 0))) }

// card is a section under a heading, which can have tools beside it.
func card(id string, title, tools any, content ...any) g.Node {
	heading := el("header", el("h2#"+id+"-title", title), tools)
	return el("section#"+id+".card", append([]any{attr("aria-labelledby", id+"-title"), heading}, content...)...)
}

func tile(label, value string, note any) g.Node {
	return el("div.tile", el("dt", label), el("dd.value", value), el("dd.muted", note))
}

// facts is a list of names and values.
type facts g.Group

// add leaves out a value that is nil or empty.
func (f *facts) add(name string, value any) {
	if value != nil && value != "" {
		*f = append(*f, el("div", el("dt", name), el("dd", value)))
	}
}

func (f *facts) list() g.Node { return el("dl.facts", g.Group(*f)) }

func table(head []string, rows g.Group) g.Node {
	names := g.Map(head, func(name string) g.Node { return el("th", attr("scope", "col"), name) })
	return el("div.scroll", attr("tabindex", "0"), el("table", el("thead", el("tr", names)), el("tbody", rows)))
}

func row(cells ...any) g.Node {
	return el("tr", g.Map(cells, func(cell any) g.Node { return el("td", cell) }))
}

// pager leads to the first page and the next, given the path of the page at a cursor.
func pager(cursor string, next *string, at func(cursor string) string) g.Node {
	if cursor == "" && next == nil {
		return nil
	}
	var onward g.Node
	if next != nil {
		onward = link(at(*next), attr("rel", "next"), "Next page →")
	}
	return el("footer", g.If(cursor != "", link(at(""), "← First page")), onward)
}

// example is a command to try.
func example(what, command string) g.Node {
	return el("div.example", el("p", what), el("pre.command", command))
}

func more(n int, things string) g.Node {
	return g.If(n > 0, el("p.muted", fmt.Sprintf("And %s more %s.", number(n), things)))
}
