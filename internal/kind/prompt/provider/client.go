package provider

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"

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
	request, err := http.NewRequestWithContext(ctx, method, c.url+path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("User-Agent", "longrein/"+version.String())
	if body != nil {
		request.Header.Set("Content-Type", contentType)
	}
	return c.Do(request)
}

// call is send for a reply in JSON.
func (c client) call(ctx context.Context, method, path, contentType string, body []byte, reply any) error {
	response, err := c.send(ctx, method, path, contentType, body)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, reply)
}

// encode is for the requests of this package, which cannot fail to.
func encode(request any) []byte {
	data, _ := json.Marshal(request)
	return data
}
