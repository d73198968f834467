package web

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"
	"unicode/utf16"
	"unicode/utf8"

	g "maragu.dev/gomponents"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/ui/excerpt"
)

const (
	// tailBytes is how much text a page holds.
	tailBytes = 256 << 10
	// readBytes is how much output is searched for that text: all that a task keeps.
	readBytes = 32 << 20
	// maxBehind is how far a page may fall behind the output before it skips ahead.
	maxBehind   = 4 << 20
	outputPage  = 1 << 20
	outputPause = 100 * time.Millisecond
)

func tail(req *request, t api.Task) (*excerpt.Tail, error) {
	reader := excerpt.NewReader(req.client, readBytes)
	reader.MarksAttempts = true
	return reader.Tail(req.ctx, t, tailBytes)
}

// lastLine is the last that a running program shows, which is all that is known of what it is doing.
func lastLine(req *request, t api.Task) *string {
	if t.Kind != api.KindCommand || t.Status != api.Running || t.OutputBytes == 0 {
		return nil
	}
	const most = 1024
	end, _ := excerpt.NewReader(req.client, 0).Tail(req.ctx, t, most) // The row will do without it.
	text, _ := end.Last(most)
	text = strings.TrimSpace(text)
	return new(text[strings.LastIndexByte(text, '\n')+1:])
}

// outputCard holds the end of the output. The script keeps it, and adds what follows.
// The events must have been read first, so that no text is drawn beside its own withdrawal.
func outputCard(req *request, t api.Task, events []api.Event) (g.Node, error) {
	text, whole, offset := "", true, int64(0)
	if req.Header.Get(scriptHeader) == "" {
		end, err := tail(req, t)
		if err != nil {
			return nil, err
		}
		text, whole = end.Last(tailBytes)
		offset = end.Offset
	}
	nothing, download := "Nothing yet.", g.If(t.OutputBytes > 0, link(taskPath(t)+"/output.txt", "Download ", size(t.OutputBytes)))
	if t.Settled() {
		nothing = "It wrote nothing."
	}
	if t.Settled() && t.OutputBytes > 0 {
		nothing = "It wrote nothing that a terminal would show."
	}
	var withdrawal int64
	for _, e := range events {
		if e.Type == api.EventWithdrawn {
			withdrawal, nothing, download = e.ID, "The source that it read has been withdrawn, so its output is deleted.", nil
		}
	}
	// A withdrawal or a new attempt changes this part's id, and so the script drops the text that it kept.
	kept := el(fmt.Sprintf("div#output-since-%d-%d.contents", withdrawal, max(t.Attempts, 1)),
		attr("data-settled", strconv.FormatBool(t.Settled()), "data-bytes", strconv.FormatInt(t.OutputBytes, 10)),
		el("p#output-cut.muted", attr("data-keep", ""), g.If(whole || text == "", attr("hidden", "")), "Only the end is shown here."),
		// A parser drops the line end that follows <pre>, so there is one to spare.
		el("pre#output-text.text", "\n", text, sendsTo("data-stream", taskPath(t)+"/output"),
			attr("data-keep", "", "tabindex", "0", "role", "log", "aria-live", "off", "aria-label", "Output",
				"data-prose", strconv.FormatBool(t.Kind == api.KindPrompt || t.Kind == api.KindContext), "data-offset", strconv.FormatInt(offset, 10))),
		el("p#output-none.muted", nothing))
	return card("output", "Output", download, kept), nil
}

// edit tells the script how to bring its text up to date.
type edit struct {
	Anew   bool   `json:"anew"` // Text replaces all that is there.
	Cut    bool   `json:"cut"`  // Some of the output comes before it.
	Drop   int    `json:"drop"` // Otherwise it replaces so many UTF-16 units at the end.
	Text   string `json:"text"`
	Offset int64  `json:"offset"`
	Done   bool   `json:"done"`
}

// editBetween returns the edit that turns one end of a text into another.
func editBetween(old, fresh string) edit {
	same := 0
	for same < len(old) && same < len(fresh) && old[same] == fresh[same] {
		same++
	}
	for same < len(old) && !utf8.RuneStart(old[same]) {
		same--
	}
	return edit{Drop: len(utf16.Encode([]rune(old[same:]))), Text: fresh[same:]}
}

// streamOutput sends a task's output as edits, by server-sent events. If it cannot, it
// just ends: the page itself says what is wrong.
func (s *site) streamOutput(w http.ResponseWriter, r *http.Request) {
	send := eventStream(w)
	req, err := s.authenticate(r)
	if err != nil {
		return
	}
	release, stays := s.streams.take(req)
	defer release()
	for done := false; err == nil && !done; {
		done, err = sendOutput(req, send, stays)
	}
}

// sendOutput sends the output's end and then, if the stream stays, what follows until that is done or is far ahead.
func sendOutput(req *request, send func(string), stays bool) (done bool, err error) {
	t, err := req.client.Get(req.ctx, req.PathValue("id"))
	if err != nil {
		return false, err
	}
	end, err := tail(req, t)
	if err != nil {
		return false, err
	}
	var sent string // the lines that may yet be redrawn
	for first := true; ; first = false {
		settled, follows := end.TakeSettled()
		settled, unsettled := visible(settled), visible(end.Unsettled())
		change := editBetween(sent, settled+unsettled)
		if first || !follows {
			change = edit{Anew: true, Cut: !follows, Text: settled + unsettled}
		}
		sent, change.Offset, change.Done = unsettled, end.Offset, done
		encoded, _ := json.Marshal(change) // Text and numbers always encode.
		send("data: " + string(encoded))
		if done || !stays {
			return true, nil
		}
		time.Sleep(outputPause)
		out, err := req.client.Output(req.ctx, t.ID, api.OutputRequest{Offset: end.Offset, Limit: outputPage, WaitS: keepAlive.Seconds()})
		if err != nil || out.TotalBytes-out.NextOffset > maxBehind {
			return false, err
		}
		end.Add(out)
		done = out.Done
	}
}

// outputFile is all the output that a task had when it was asked for, and still keeps.
type outputFile struct {
	req *request
	t   api.Task
}

func saveOutput(req *request) (io.WriterTo, error) {
	t, err := req.client.Get(req.ctx, req.PathValue("id"))
	return outputFile{req, t}, err
}

func (f outputFile) WriteTo(w io.Writer) (written int64, err error) {
	for out := (api.Output{}); err == nil && !out.Done && out.NextOffset < f.t.OutputBytes; {
		out, err = f.req.client.Output(f.req.ctx, f.t.ID, api.OutputRequest{Offset: out.NextOffset, Limit: outputPage})
		if err != nil {
			break
		}
		var exact []byte
		exact, err = out.Bytes()
		if err != nil {
			break
		}
		if out.SkippedBytes > 0 {
			exact = append([]byte("\n["+size(out.SkippedBytes)+" of output are no longer kept]\n"), exact...)
		}
		var n int
		n, err = w.Write(exact)
		written += int64(n)
	}
	return written, err
}
