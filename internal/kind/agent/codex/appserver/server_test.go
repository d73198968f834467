package appserver

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// hear has a server with two open requests read some output to its end. It returns the
// methods that were notified, the ids whose replies came, and what the server sent back.
func hear(t *testing.T, output string) (notified, replied []string, answers []message) {
	s := &Server{incoming: make(chan message), outgoing: make(chan any, 2+len(output)), waiting: map[string]func(json.RawMessage, error){}}
	s.OnNotification = func(method string, _ json.RawMessage) { notified = append(notified, method) }
	for id := 1; id <= 2; id++ {
		s.Send("ask", nil, func(result json.RawMessage, err error) {
			replied = append(replied, strconv.Itoa(id))
			if result != nil && (err != nil || !json.Valid(result)) {
				t.Errorf("request %d got %q, %v", id, result, err)
			}
		})
		<-s.outgoing
	}
	go func() {
		s.read(strings.NewReader(output))
		close(s.incoming)
	}()
	if err := s.HandleUntil(t.Context(), nil, func() bool { return false }); !errors.Is(err, ErrExited) {
		t.Fatalf("the end of the output gave %v", err)
	}
	s.CloseInput()
	for sent := range s.outgoing {
		answers = append(answers, sent.(message))
	}
	return notified, replied, answers
}

func FuzzOutputIsHandledLineByLine(f *testing.F) {
	f.Add(`{"id":2,"result":{}}` + "\r\nnot JSON\n\n" + `{"method":"turn/started","params":{}}` + "\n" + `{"id":1,"error":{"code":-32600,"message":"no"}}`)
	f.Add(`{"id":1,"method":"item/fileChange/requestApproval"}` + "\n" + `{"id":"a<b","method":"new"}` + "\n" + `{"id":1,"result":null}` + "\n" + `{"id":1}`)
	f.Add(`{"id":3,"result":1}` + "\n" + `{"method":7}` + "\nnull\n" + `{"method":"cut`)
	f.Fuzz(func(t *testing.T, output string) {
		var wantNotified, wantReplied []string
		var requests []message
		for line := range strings.Lines(output) {
			var msg message
			switch err := json.Unmarshal([]byte(line), &msg); {
			case err != nil:
			case msg.Method != "" && msg.ID != nil:
				requests = append(requests, msg)
			case msg.Method != "":
				wantNotified = append(wantNotified, msg.Method)
			case slices.Contains([]string{"1", "2"}, string(msg.ID)) && !slices.Contains(wantReplied, string(msg.ID)):
				wantReplied = append(wantReplied, string(msg.ID))
			}
		}
		notified, replied, answers := hear(t, output)
		if !slices.Equal(notified, wantNotified) || !slices.Equal(replied, wantReplied) || len(answers) != len(requests) {
			t.Fatalf("got %q, replies to %q and %d answers; want %q, %q and %d", notified, replied, len(answers), wantNotified, wantReplied, len(requests))
		}
		// Codex would wait for ever for an answer that is not one line with its id.
		for i, answer := range answers {
			line, err := json.Marshal(answer)
			if err != nil || bytes.ContainsRune(line, '\n') || !bytes.Equal(answer.ID, requests[i].ID) || (answer.Result == nil) == (answer.Error == nil) {
				t.Errorf("%q was answered with %s, %v", requests[i].Method, line, err)
			}
			if result := string(answer.Result); strings.Contains(result, "accept") || strings.Contains(result, "approve") || strings.Contains(result, "true") {
				t.Errorf("%q was approved: %s", requests[i].Method, line)
			}
		}
	})
}
