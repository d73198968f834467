package ingest

import (
	"context"
	"errors"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/evidence"
	"github.com/longrein/longrein/internal/kind/ingest/fetch"
	"github.com/longrein/longrein/internal/kind/ingest/musicbrainz"
)

const (
	musicBrainz = "musicbrainz"
	// musicBrainzGap is the least time between two requests, from all nodes together.
	musicBrainzGap   = time.Second
	musicBrainzTries = 3
)

// readCatalog adds what MusicBrainz lists under a recording's ISRC. A fault of
// MusicBrainz is a gap, since what Spotify said is worth keeping.
func (r *run) readCatalog(ctx context.Context, recording evidence.Subject, title string) error {
	base, err := config.MusicBrainzBaseURL.Get(r.k.settings)
	if err != nil {
		r.missed[api.TopicCatalogMetadata] = err.Error()
		return nil //nolint:nilerr // It is a gap.
	}
	r.a.Doing("asking MusicBrainz, which takes one request a second")
	listed, asked, err := r.lookUp(ctx, base, recording.Name)
	switch failure, failed := errors.AsType[*api.Failure](err); {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case failed && failure.Code != api.FailForbidden:
		r.missed[api.TopicCatalogMetadata] = failure.Code + ": " + failure.Message
		return nil
	case err != nil:
		return err
	case listed.Status == musicbrainz.NotFound:
		r.missed[api.TopicCatalogMetadata] = "MusicBrainz lists no recording under the ISRC " + listed.ISRC + "."
		return nil
	}
	var candidates []object
	for _, c := range listed.Candidates {
		candidates = append(candidates, object{
			"id": c.ID, "title": c.Title, "artist": c.Credited(), "lengthMs": c.LengthMS, "video": c.Video,
			"firstReleaseDate": orNull(c.FirstReleaseDate), "disambiguation": orNull(c.Disambiguation),
		})
	}
	r.observe(evidence.Finding{
		Subject: recording, Topic: api.TopicCatalogMetadata, URL: "https://musicbrainz.org/isrc/" + listed.ISRC, Title: title, Raw: listed.Raw,
	}, asked, object{"provider": musicBrainz, "isrc": listed.ISRC, "status": listed.Status, "candidates": candidates})
	return nil
}

// lookUp keeps to the rate limit. When MusicBrainz throttles it, every node backs off.
func (r *run) lookUp(ctx context.Context, base, isrc string) (listed musicbrainz.Result, asked time.Time, err error) {
	for try := 1; ; try++ {
		release, err := lockProvider(ctx, r.k.db, musicBrainz)
		if err != nil {
			return listed, asked, err
		}
		asked = time.Now()
		listed, err = musicbrainz.Lookup(ctx, isrc, musicbrainz.Options{BaseURL: base, Before: r.beginCall(musicBrainz)})
		r.endCalls(err)
		busy, again := errors.AsType[*fetch.Transient](err)
		if !again {
			release(musicBrainzGap)
			return listed, asked, err
		}
		release(min(max(busy.RetryAfter, time.Duration(try)*musicBrainzGap), whenBusy.LongestWait))
		if try == musicBrainzTries || busy.RetryAfter > whenBusy.LongestWait {
			return listed, asked, err
		}
	}
}
