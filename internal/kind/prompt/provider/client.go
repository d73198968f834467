package provider

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/longrein/longrein/internal/install/version"
)

// client sends requests to one provider. OpenAI's SDK would be a third of this binary,
// and slow the start of every command and supervisor, for eight routes. Anthropic's
// reads a stream only in the form that Anthropic itself sends.
type client struct {
	sender

	url string
}

func newClient(p *Provider, url string) client { return client{sender{p: p}, url} }

const jsonType = "application/json"

// send returns only a reply that is a success.
func (c client) send(ctx context.Context, method, path, contentType string, body []byte) (*http.Response, error) {
	request, err := c.newRequest(ctx, method, path, contentType, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	return c.Do(request)
}

func (c client) newRequest(ctx context.Context, method, path, contentType string, body io.Reader) (*http.Request, error) {
	request, err := http.NewRequestWithContext(ctx, method, c.url+path, body)
	if err != nil {
		return nil, err
	}
	request.Header.Set("User-Agent", "longrein/"+version.String())
	if contentType != "" {
		request.Header.Set("Content-Type", contentType)
	}
	return request, nil
}

// call is send for a reply in JSON.
func (c client) call(ctx context.Context, method, path, contentType string, body []byte, reply any) error {
	response, err := c.send(ctx, method, path, contentType, body)
	if err != nil {
		return err
	}
	return decode(response, reply)
}

// postRequests streams the requests of a batch, between a head and a tail, and returns the id in the reply.
func (c client) postRequests(ctx context.Context, path, contentType, head string, requests Requests, tail string) (string, error) {
	request, err := c.newRequest(ctx, http.MethodPost, path, contentType, io.MultiReader(strings.NewReader(head), requests.reader(), strings.NewReader(tail)))
	if err != nil {
		return "", err
	}
	request.ContentLength = int64(len(head)+len(tail)) + requests.Bytes
	response, err := c.Do(request)
	if err != nil {
		return "", err
	}
	var made struct{ ID string }
	err = decode(response, &made)
	return made.ID, err
}

func decode(response *http.Response, reply any) error {
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, reply)
}

// eachLine gets a file of JSON Lines, and passes on each until take returns false.
func (c client) eachLine(ctx context.Context, path string, take func(line gjson.Result) bool) error {
	response, err := c.send(ctx, http.MethodGet, path, "", nil)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	for lines := json.NewDecoder(response.Body); ; {
		var line json.RawMessage
		err := lines.Decode(&line)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil || !take(gjson.ParseBytes(line)) {
			return err
		}
	}
}

// encode returns a request as JSON. The types of this package can always be encoded.
func encode(request any) []byte {
	data, _ := json.Marshal(request)
	return data
}
