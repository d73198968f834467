package ingest

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/evidence"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/ingest/fetch"
	"github.com/longrein/longrein/internal/kind/ingest/spotify"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/decode"
	"github.com/longrein/longrein/internal/wire"
)

const (
	maxTitle     = 500
	maxDirection = 4000
	defaultPages = 500
	mostPages    = 50_000
	// usualTrackTopics is how many of [wire.RequestTopics] a track gets unasked.
	usualTrackTopics = 7
)

// Canonical gives the one spelling of a source's address.
func Canonical(address string) (string, error) {
	id, err := spotify.ParseURL(address)
	switch {
	case err != nil:
		return "", err
	case id != "":
		return spotify.TrackURL(id), nil
	}
	return fetch.Canonical(address)
}

// trackID returns "" for a canonical address that is not a track's.
func trackID(canonical string) string {
	id, _ := spotify.ParseURL(canonical) // Canonical has refused what this would.
	return id
}

// normalise is [kind.Spec.Normalise]. The attachment is the content.
func normalise(input any) (content []byte, err error) {
	in := input.(*api.ContextInput)
	in.Title, in.Direction = task.Line(in.Title, maxTitle), strings.TrimSpace(in.Direction)
	sources := slices.DeleteFunc([]string{in.URL, in.Content, in.ContentBase64}, func(given string) bool { return given == "" })
	switch {
	case in.ContentSHA256 != "" || in.ContentBytes != 0:
		return nil, refuse.Invalid("input.content_sha256", "and content_bytes are only shown, never sent; send the content itself")
	case len(sources) == 0:
		return nil, refuse.Invalid("input.url", "is required, unless content or content_base64 holds the source")
	case len(sources) > 1:
		return nil, refuse.Invalid("input.url", "content and content_base64 each name the source; give one of the three")
	case utf8.RuneCountInString(in.Direction) > maxDirection:
		return nil, refuse.Invalid("input.direction", "is longer than %d characters; shorten it", maxDirection)
	case in.Crawl && in.URL == "":
		return nil, refuse.Invalid("input.crawl", "needs url, the address to start from")
	case in.MaxPages != 0 && !in.Crawl:
		return nil, refuse.Invalid("input.max_pages", "has no effect without crawl; give both")
	case in.MaxPages < 0 || in.MaxPages > mostPages:
		return nil, refuse.Invalid("input.max_pages", "is %d; give 1 to %d", in.MaxPages, mostPages)
	case in.URL == "":
		content, err = takeContent(in)
	default:
		if in.Crawl {
			in.MaxPages = cmp.Or(in.MaxPages, defaultPages)
		}
		in.URL, err = Canonical(in.URL)
		if err != nil {
			err = refuse.Invalid("input.url", "%v", err)
		}
	}
	if err != nil {
		return nil, err
	}
	return content, cmp.Or(normaliseEncoding(in), normaliseTopics(in))
}

func normaliseEncoding(in *api.ContextInput) error {
	if in.Encoding == "" {
		return nil
	}
	name, err := decode.Name(in.Encoding)
	if err != nil {
		return refuse.Invalid("input.encoding", "%v", err)
	}
	in.Encoding = name
	return nil
}

func takeContent(in *api.ContextInput) (content []byte, err error) {
	field := "input.content"
	content = []byte(in.Content)
	if in.Content == "" {
		field = "input.content_base64"
		content, err = base64.RawStdEncoding.DecodeString(strings.TrimRight(in.ContentBase64, "=\r\n"))
		if err != nil {
			return nil, refuse.Invalid(field, "is not standard base64: %v", err)
		}
	}
	switch {
	case len(content) == 0:
		return nil, refuse.Invalid(field, "is empty")
	case len(content) > wire.MaxSourceBytes:
		return nil, refuse.With(api.CodeTooLarge, "%s: is %d bytes, and a source may be at most 25 MiB. Send it in parts.", field, len(content))
	}
	in.Content, in.ContentBase64, in.ContentSHA256, in.ContentBytes = "", "", evidence.Digest(content), len(content)
	return content, nil
}

func normaliseTopics(in *api.ContextInput) error {
	known := wire.RequestTopics()
	for i, given := range in.Topics {
		in.Topics[i] = api.Topic(strings.ReplaceAll(strings.ToLower(strings.TrimSpace(string(given))), "-", "_"))
		if !slices.Contains(known, in.Topics[i]) {
			return refuse.Invalid("input.topics", "no topic %.40q; use any of %s", given, strings.ReplaceAll(strings.Trim(fmt.Sprint(known), "[]"), " ", ", "))
		}
	}
	if len(in.Topics) == 0 {
		in.Topics = []api.Topic{api.TopicPageText}
		if trackID(in.URL) != "" {
			in.Topics = known[:usualTrackTopics]
		}
	}
	slices.Sort(in.Topics)
	in.Topics = slices.Compact(in.Topics)
	return nil
}

// Check implements [kind.Work].
func (k *Kind) Check(_ context.Context, sub *kind.Submission) (accepted kind.Accepted, err error) {
	in := sub.Input.(*api.ContextInput)
	switch {
	case in.URL == "" && sub.Recurs:
		err = refuse.Invalid("input.content", `cannot go with every, since each run would get today's copy. Have a routine run the command: longrein run --every … -- longrein ingest FILE`)
	case in.URL == "":
		in.Title = cmp.Or(in.Title, task.Line(sub.Title, maxTitle), "Untitled "+in.ContentSHA256[:8])
	case spotify.IsYouTube(in.URL):
		err = refuse.With(api.CodeConflict, "input.url: longrein cannot read a video. Send its transcript as content.")
	case trackID(in.URL) != "":
		_, err = k.spotifyOptions()
	default:
		_, err = k.withNetwork(fetch.Options{})
	}
	return kind.Accepted{Title: cmp.Or(in.Title, in.URL)}, err
}

// withNetwork adds the settings that say where a fetch may connect.
func (k *Kind) withNetwork(o fetch.Options) (_ fetch.Options, err error) {
	o.AllowHosts, err = config.ContextAllowHosts.Get(k.settings)
	if err != nil {
		return o, err
	}
	o.Proxy, err = config.ContextProxy.Get(k.settings)
	return o, err
}

func (k *Kind) spotifyOptions() (o spotify.Options, err error) {
	var errs [4]error
	o.ClientID, errs[0] = config.SpotifyClientID.Get(k.settings)
	o.ClientSecret, errs[1] = config.SpotifyClientSecret.Get(k.settings)
	o.BaseURL, errs[2] = config.SpotifyBaseURL.Get(k.settings)
	o.TokenURL, errs[3] = config.SpotifyTokenURL.Get(k.settings)
	if err := errors.Join(errs[:]...); err != nil {
		return o, err
	}
	if err := o.Check(); err != nil {
		return o, refuse.Invalid("input.url", "%v", err)
	}
	return o, nil
}
