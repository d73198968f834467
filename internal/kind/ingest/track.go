package ingest

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/evidence"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/ingest/spotify"
)

// object is part of a document's content. Its keys are sorted when it is encoded, so
// equal facts give equal text.
type object = map[string]any

const spotifyPlayer = "https://open.spotify.com/"

// readTrack gathers a track's recording, release and artists, whatever was asked for.
func (r *run) readTrack(ctx context.Context) error {
	options, err := r.k.spotifyOptions()
	if err != nil {
		return kind.Fail(api.FailStart, err.Error())
	}
	r.a.Doing("asking Spotify")
	options.Before = r.beginCall("spotify")
	asked := time.Now()
	track, err := r.k.spotify.Track(ctx, trackID(r.in.URL), options)
	r.endCalls(err)
	if err != nil {
		return err
	}
	r.result.Title = track.Name

	recording, album := evidence.Subject{Kind: evidence.Recording, Name: track.ISRC}, track.Album
	r.observe(evidence.Finding{Subject: recording, Topic: api.TopicRecordingMetadata, URL: r.in.URL, Title: track.Name, Raw: track.Raw}, asked, object{
		"trackId": track.ID, "title": track.Name, "isrc": track.ISRC, "durationSeconds": float64(track.DurationMS) / 1000,
		"releaseTrack": object{"discNumber": orNull(track.DiscNumber), "trackNumber": orNull(track.TrackNumber)},
		"artists":      track.Artists, "previewUrl": orNull(track.PreviewURL),
	})
	artwork := []object{}
	for _, image := range album.Images {
		artwork = append(artwork, object{"url": image.URL})
	}
	r.observe(evidence.Finding{
		Subject: evidence.Subject{Kind: evidence.Release, Name: album.ID}, Topic: api.TopicReleaseMetadata, URL: spotifyPlayer + "album/" + album.ID, Title: album.Name,
	}, asked, object{
		"id": album.ID, "title": album.Name, "providerType": orNull(album.Type),
		"date": orNull(album.ReleaseDate), "datePrecision": orNull(album.ReleaseDatePrecision), "artwork": artwork,
	})
	for _, artist := range track.Artists {
		r.credit(artist, asked)
	}
	if !slices.Contains(r.in.Topics, api.TopicCatalogMetadata) {
		return nil
	}
	return r.readCatalog(ctx, recording, track.Name)
}

func (r *run) credit(artist spotify.Artist, asked time.Time) {
	if slices.ContainsFunc(r.result.Artists, func(a api.ContextArtist) bool { return a.ProviderID == artist.ID }) {
		return
	}
	subject, url := evidence.Subject{Kind: evidence.Artist, Name: artist.ID}, spotifyPlayer+"artist/"+artist.ID
	r.observe(evidence.Finding{Subject: subject, Topic: api.TopicArtistMetadata, URL: url, Title: artist.Name}, asked, object{"id": artist.ID, "name": artist.Name})
	r.result.Artists = append(r.result.Artists, api.ContextArtist{
		ProviderID: artist.ID, SubjectID: subject.ID(r.task.WorkspaceID), ArtistID: evidence.ResourceID(url), Order: len(r.result.Artists),
	})
}

// observe adds what a provider said. Such metadata never covers the whole of a topic.
func (r *run) observe(found evidence.Finding, asked time.Time, content object) {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(content) // It holds only text, numbers and lists of those.
	found.Text, found.RetrievedAt = strings.TrimSpace(text.String()), asked
	found.SourceKind, found.Coverage, found.EvidenceKind = api.SourceProviderMetadata, api.CoveragePartial, api.EvidenceObservation
	r.found = append(r.found, found)
}

func orNull[T comparable](value T) *T {
	if value == *new(T) {
		return nil
	}
	return &value
}
