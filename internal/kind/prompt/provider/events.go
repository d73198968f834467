package provider

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/anthropics/anthropic-sdk-go/v2/packages/ssestream"
	"github.com/tidwall/gjson"
)

// maxJSONBytes bounds a reply in JSON. The longest answer, in a line for each token, is less.
const maxJSONBytes = 64 << 20

// ask posts a call, and has read take each event of the reply. Whatever was asked for, and
// whatever its content type says, that may be server-sent events, lines of JSON or one whole answer.
func (c client) ask(ctx context.Context, path string, request any, r *reply, read func(*reply, gjson.Result) error) error {
	response, err := c.send(ctx, http.MethodPost, path, jsonType, encode(request))
	if err != nil {
		return err
	}
	defer response.Body.Close()
	body := bufio.NewReader(response.Body)
	first, err := skipBlanks(body)
	if err != nil {
		return err
	}
	if first == '{' || first == '[' {
		return r.readJSON(body, read)
	}
	return r.readEvents(body, response.Header.Get("Content-Type"), read)
}

// skipBlanks returns the first character that is neither a blank nor a byte order mark, and leaves it unread.
func skipBlanks(body *bufio.Reader) (rune, error) {
	for {
		first, _, err := body.ReadRune()
		if err != nil {
			return 0, err
		}
		if !strings.ContainsRune(blanks+"\ufeff", first) {
			return first, body.UnreadRune()
		}
	}
}

func (r *reply) readJSON(body io.Reader, read func(*reply, gjson.Result) error) error {
	limited := &io.LimitedReader{R: body, N: maxJSONBytes}
	for values := json.NewDecoder(limited); ; {
		var value json.RawMessage
		err := values.Decode(&value)
		_, malformed := errors.AsType[*json.SyntaxError](err)
		switch {
		case malformed && !r.ended || limited.N == 0:
			return r.p.noAnswer("it is JSON that cannot be read")
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		}
		for _, event := range gjson.ParseBytes(value).Array() { // Gemini puts an error in a list.
			if err := read(r, event); err != nil {
				return err
			}
			if !r.ended && !isPiece(event) {
				return r.p.noAnswer(event.Raw)
			}
		}
	}
}

// isPiece reports whether a value in JSON is one that more of an answer follows.
func isPiece(event gjson.Result) bool {
	return event.Get("done").Exists() || event.Get("choices.0.delta").Exists()
}

func (r *reply) readEvents(body io.Reader, contentType string, read func(*reply, gjson.Result) error) error {
	events, heard := ssestream.NewDecoder(&http.Response{Body: io.NopCloser(body)}), false
	for events.Next() {
		heard = true
		data := bytes.TrimSpace(events.Event().Data)
		switch name := events.Event().Type; {
		case name == "error":
			return r.p.midStream(string(data))
		case name == "ping" || len(data) == 0: // It only keeps the connection alive.
		case bytes.HasPrefix(data, []byte("[DONE]")):
			r.ended = true
			return nil
		case json.Valid(data):
			if err := read(r, gjson.ParseBytes(data)); err != nil {
				return err
			}
		case !r.ended:
			return r.p.noAnswer(string(data))
		}
	}
	if !heard && events.Err() == nil && !strings.HasPrefix(contentType, "text/event-stream") {
		return r.p.noAnswer("its content type is " + contentType)
	}
	return events.Err()
}
