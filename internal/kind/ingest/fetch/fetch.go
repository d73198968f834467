// Package fetch makes the HTTP requests of a context task: [Get] for an address
// that a caller chose, and [Provider.Call] for an API that the settings name.
//
// A request that fails gives an [api.Failure], inside a [Transient] if another
// try may succeed. One whose context ends gives the context's cause. Either way
// its connections are closed before it returns.
package fetch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"time"

	"github.com/longrein/longrein/internal/wire"
)

// MaxBytes is the most that a source may hold, counted after decompression.
const MaxBytes = wire.MaxSourceBytes

const (
	defaultStall   = 15 * time.Second
	defaultTimeout = time.Minute
	maxRedirects   = 10
	accept         = "text/html, application/xhtml+xml, application/pdf;q=0.9, text/markdown;q=0.9, text/plain;q=0.8, */*;q=0.5"
)

// Validators are what a server calls one version of a page.
type Validators struct {
	ETag         string `json:"etag,omitempty"`
	LastModified string `json:"last_modified,omitempty"`
}

// Options are the terms of a [Get].
type Options struct {
	// AllowHosts may have addresses that are not public. Each is a name or an
	// address as a URL has it, with a port to allow only that one.
	AllowHosts []string
	// Proxy, if set, makes every connection. It may itself be private.
	Proxy *url.URL

	// IfChanged asks for the page only if it is no longer that version.
	IfChanged Validators
	// Follows, if set, says whether to follow a redirect.
	Follows func(next string) bool
	// Stall is how long the server may be silent, or all but silent; 0 for 15 seconds.
	Stall time.Duration
	// Timeout bounds the whole fetch; 0 for a minute.
	Timeout time.Duration
}

// Page is what an address held.
type Page struct {
	Data        []byte
	ContentType string // as the server sent it, parameters included
	URL         string // after redirects
	Validators  Validators

	// Unchanged is the answer to [Options.IfChanged], and RedirectsTo a redirect that was not followed. Neither has data.
	Unchanged   bool
	RedirectsTo string
}

// Get fetches an address. The proxy variables do not apply, since a proxy dials past the guard.
//
// Its messages name a host, but never a path or a query, which may hold a token.
func Get(parent context.Context, address string, o Options) (Page, error) {
	address, err := Canonical(address)
	if err != nil {
		return Page{}, err
	}
	ctx, cancel := context.WithCancelCause(parent)
	defer cancel(nil)
	pace := watchPace(cmp.Or(o.Stall, defaultStall), cmp.Or(o.Timeout, defaultTimeout), cancel)
	defer pace.stop()
	conns := o.connections(ctx)
	defer conns.closeAll()

	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return Page{}, notAnAddress()
	}
	request.Header.Set("Accept", accept)
	request.Header.Set("User-Agent", userAgent())
	if o.IfChanged.ETag != "" {
		request.Header.Set("If-None-Match", o.IfChanged.ETag)
	}
	if o.IfChanged.LastModified != "" {
		request.Header.Set("If-Modified-Since", o.IfChanged.LastModified)
	}
	host := request.URL.Host
	jar, _ := cookiejar.New(nil) // It cannot fail. Some sites redirect until a cookie comes back.
	client := http.Client{Transport: conns.transport, Jar: jar, CheckRedirect: func(next *http.Request, via []*http.Request) error {
		if err := checkRedirect(next, via); err != nil {
			return err
		}
		if o.Follows != nil && !o.Follows(next.URL.String()) {
			return http.ErrUseLastResponse
		}
		next.Header.Del("Referer") // net/http has put the last address there, with any token in it.
		host = next.URL.Host
		pace.answered()
		return nil
	}}

	page, err := download(&client, request, pace, o)
	switch {
	case err == nil:
		return page, nil
	case parent.Err() != nil:
		return Page{}, context.Cause(parent)
	default:
		return Page{}, explain(cmp.Or(context.Cause(ctx), err), host)
	}
}

func checkRedirect(next *http.Request, via []*http.Request) error {
	from := via[len(via)-1].URL.Host
	if len(via) > maxRedirects {
		return fail(CodeRedirectLoop, "%s was still redirecting after %d redirects. Open the address in a browser, and give the one that it ends at.", from, maxRedirects)
	}
	if !isWeb(next.URL) || next.URL.User != nil {
		return fail(CodeBadRedirect, "%s redirects to something other than a plain http or https address. %s", from, sendTheFile)
	}
	return nil
}

func download(client *http.Client, request *http.Request, pace *pace, o Options) (Page, error) {
	response, err := client.Do(request)
	if err != nil {
		return Page{}, err
	}
	defer response.Body.Close()
	final := *response.Request.URL
	final.Fragment, final.RawFragment = "", ""
	switch next, _ := response.Location(); { // Most replies have none.
	case response.StatusCode == http.StatusNotModified && o.IfChanged != Validators{}:
		return Page{URL: final.String(), Unchanged: true}, nil
	case response.StatusCode/100 == 3 && next != nil && o.Follows != nil:
		return Page{URL: final.String(), RedirectsTo: next.String()}, nil
	case response.StatusCode == http.StatusProxyAuthRequired && o.Proxy != nil:
		return Page{}, proxyRefusal(response.StatusCode, final.Host)
	case response.StatusCode/100 != 2:
		return Page{}, refusal(response, final.Host)
	}
	pace.answered()
	data, err := readBody(response, pace, MaxBytes)
	if errors.Is(err, errTooLarge) {
		limit := fmt.Sprintf("%d MiB, the most that a source may hold. Send the part that matters as a file.", MaxBytes>>20)
		if response.Uncompressed {
			return Page{}, fail(CodeUnpacksTooLarge, "The compressed reply from %s unpacks to over %s", final.Host, limit)
		}
		return Page{}, fail(CodeTooLarge, "The reply from %s is over %s", final.Host, limit)
	}
	return Page{Data: data, ContentType: response.Header.Get("Content-Type"), URL: final.String(), Validators: validatorsOf(response.Header)}, err
}

// validatorsOf leaves out a time within a second of the reply's, since the page may change again in that same second.
func validatorsOf(h http.Header) Validators {
	const longest = 512
	var v Validators
	if len(h.Get("Etag")) <= longest {
		v.ETag = h.Get("Etag")
	}
	if _, err := http.ParseTime(h.Get("Last-Modified")); err == nil && h.Get("Last-Modified") != h.Get("Date") {
		v.LastModified = h.Get("Last-Modified")
	}
	return v
}

var errTooLarge = errors.New("the reply is too large")

// readBody reads at most limit bytes, and shows them to progress as they come.
func readBody(response *http.Response, progress io.Writer, limit int64) ([]byte, error) {
	if response.ContentLength > limit {
		return nil, errTooLarge
	}
	data, err := io.ReadAll(io.TeeReader(io.LimitReader(response.Body, limit+1), progress))
	if int64(len(data)) > limit {
		return nil, errTooLarge
	}
	return data, err
}
