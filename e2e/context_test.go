//go:build linux

package e2e

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/google/uuid"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/wire"
)

func (u *user) useMusic(m *testkit.Music) {
	for _, variable := range m.Env() {
		name, value, _ := strings.Cut(variable, "=")
		u.env[name] = value
	}
}

// withMusic must come before the daemon starts.
func (u *user) withMusic() *testkit.Music {
	m := testkit.NewMusic(u)
	u.useMusic(m)
	return m
}

// withSite serves pages that the user's daemon may fetch, and returns their address.
func (u *user) withSite(handler http.HandlerFunc) string {
	site := httptest.NewServer(handler)
	u.Cleanup(func() {
		site.CloseClientConnections()
		site.Close()
	})
	u.run("config", "set", "context.allow_hosts", site.URL)
	return site.URL
}

func encode(value any) string { return string(testkit.Must(json.Marshal(value))) }

// act sends an action on the socket, checks the status, and returns the body.
func (u *user) act(status int, action wire.ContextAction, fields args) string {
	u.Helper()
	fields = maps.Clone(fields)
	fields["action"] = action
	return u.answers(status, "POST /api/context", encode(fields))
}

func (u *user) ingest(key, url string, topics ...api.Topic) api.ContextRequest {
	u.Helper()
	request, err := u.client.Ingest(u.Context(), api.IngestRequest{IdempotencyKey: key, ContextInput: api.ContextInput{URL: url, Topics: topics}})
	if err != nil {
		u.Fatal(err)
	}
	return request
}

func (u *user) ends(id string, status api.Status) api.ContextRequest {
	u.Helper()
	u.reaches(id, status)
	return testkit.Must(u.client.ReadRequest(u.Context(), id))
}

// cancelRequest checks that the request in the reply is, byte for byte, what read gives.
func (u *user) cancelRequest(id string, want api.Outcome) api.ContextRequest {
	u.Helper()
	text := u.act(200, wire.ActionCancel, args{"request_id": strings.ToUpper(id)})
	body := decode[map[string]json.RawMessage](u, text)
	u.equal("the keys", slices.Sorted(maps.Keys(body)), []string{"outcome", "request"})
	u.equal("what read gives", u.act(200, wire.ActionRead, args{"request_id": id}), `{"request":`+string(body["request"])+"}\n")
	u.lacks(strings.ToLower(text), "claim", "token")
	reply := decode[api.CancelRequestReply](u, text)
	u.equal("the outcome", reply.Outcome, want)
	return reply.Request
}

func gapTopics(r api.ContextRequest) (topics []api.Topic) {
	for _, gap := range r.Output.Gaps {
		topics = append(topics, gap.Topic)
	}
	return topics
}

func TestATrackFromIngestToWithdrawal(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newUser(t, db)
		music := u.withMusic()
		u.run("list")
		first, second := music.Add(testkit.NewSong("Harbour & Sea")), testkit.NewSong("Undertow")
		second.Recordings = 0
		music.Add(second)

		accepted := decode[struct{ Request args }](t, u.act(202, wire.ActionIngest, args{"url": first.URL() + "?si=x", "idempotency_key": "one"})).Request
		for _, null := range []string{"workflow_id", "lease_expires_at", "error", "output", "stop"} {
			if value, ok := accepted[null]; !ok || value != nil {
				t.Errorf("%s = %v, want it present and null", null, value)
			}
		}
		one := u.ends(accepted["id"].(string), api.Partial)
		u.equal("the gaps", gapTopics(one), []api.Topic{"artist_research", "artwork_branding", "lyrics", "song_summary"})
		u.equal("who asked, and for what", fmt.Sprint(one.CreatedBy, *one.IdempotencyKey, one.Input.URL), one.OwnerID+"one"+first.URL())
		u.equal("the artist", one.Output.Artists[0].SubjectID, one.Output.SubjectIDs[2])
		u.equal("a replay, spelled otherwise", u.ingest("one", strings.Replace(first.URL(), "/track", "/intl-de/track", 1), one.Input.Topics...).ID, one.ID)
		u.contains(u.act(409, wire.ActionIngest, args{"url": second.URL(), "idempotency_key": "one"}), `"conflict"`)

		two := u.ends(u.ingest("two", second.URL(), api.TopicReleaseMetadata, api.TopicCatalogMetadata).ID, api.Partial)
		u.contains(two.Output.Gaps[0].Reason, "MusicBrainz lists no recording")
		u.ends(u.ingest("three", second.URL(), api.TopicArtistMetadata).ID, api.Completed)
		u.equal("MusicBrainz is asked only for the catalog", len(music.Requests(testkit.MusicBrainzISRC)), 2)

		calls := len(music.Requests(""))
		ask := api.SaveBriefRequest{IdempotencyKey: "pitch", BriefRequest: api.BriefRequest{
			RequestID: one.ID, AdditionalRequestIDs: []string{two.ID, one.ID}, Purpose: api.PurposePlaylistPitch,
		}}
		saved := testkit.Must(u.client.SaveBrief(t.Context(), ask))
		u.contains(saved.Brief.Text, `"title":"Harbour & Sea"`, `"status":"candidate_found"`, `"durationSeconds":201.5`, second.ISRC)
		u.equal("documents: a catalog, two recordings, two releases and one artist", len(saved.Brief.Documents), 6)
		u.equal("the same brief unsaved", encode(testkit.Must(u.client.Brief(t.Context(), ask.BriefRequest))), encode(saved.Brief))
		u.equal("from the command", u.run("brief", "--purpose", "Playlist-Pitch", one.ID[:8], two.ID), strings.TrimSpace(saved.Brief.Text))
		u.equal("calls made by briefs", len(music.Requests("")), calls)

		first.Title = "Harbour (remastered)"
		music.Add(first)
		u.ends(u.ingest("again", first.URL(), api.TopicArtistMetadata).ID, api.Completed)
		u.equal("superseded", testkit.Must(u.client.ReadBrief(t.Context(), saved.ID)).Superseded, true)
		_, err := u.client.SaveBrief(t.Context(), ask)
		u.equal("the key, on changed evidence", api.CodeOf(err), api.CodeConflict)

		first.ISRC = "ZZTST0000001"
		music.Add(first)
		conflict := u.ends(u.ingest("conflict", first.URL(), api.TopicArtistMetadata).ID, api.Failed)
		u.equal("a failure's output and code", fmt.Sprint(conflict.Output, strings.Fields(*conflict.Error)[0]), "<nil>identity_conflict:")

		u.run("prune", "--older-than", "0")
		u.contains(u.run("brief", "--purpose", "playlist_pitch", one.ID), "remastered")
		u.equal("a replay of what was pruned", u.ingest("one", first.URL()).Status, api.Partial)
		u.contains(u.run("source", "withdraw", first.URL()+"?si=y"), "withdrawn (1 document emptied)")
		u.contains(u.act(200, wire.ActionReadBrief, args{"brief_id": saved.ID}), `"state":"unavailable"`, `"brief":null`)
		u.equal("model calls", decode[wire.StatsReply](t, u.run("stats", "--json")).Stats.Total.Calls, 0)
	})
}

func TestTheCancelContract(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newUser(t, db)
		music := u.withMusic()
		u.run("credits", "grant", "local", "5")
		song := music.Add(testkit.NewSong("Harbour"))
		done := u.ends(u.ingest("done", song.URL(), api.TopicArtistMetadata).ID, api.Completed)
		gappy := u.ends(u.ingest("gappy", song.URL(), api.TopicLyrics).ID, api.Partial)
		lasting := func() string {
			_, usage, _ := strings.Cut(u.run("stats", "--json"), `"total"`)
			return u.balance() + usage +
				u.run("source", "list", "--json") + u.run("brief", "--json", "--purpose", "playlist_pitch", done.ID)
		}
		before := lasting()
		for _, ended := range []api.ContextRequest{done, gappy} {
			u.equal("an ended request", encode(u.cancelRequest(ended.ID, api.NotCancellable)), encode(ended))
		}

		queued := decode[wire.RequestReply](t, u.act(202, wire.ActionIngest, args{"url": song.URL(), "idempotency_key": "queued", "run_at": "2099-01-01T00:00:00Z"})).Request
		u.equal("a scheduled task", queued.Status, api.Queued)
		u.contains(u.act(409, wire.ActionBrief, args{"request_id": queued.ID, "purpose": "playlist_pitch"}), `"not_ready"`, `"retryable":true`)
		u.equal("the witness", *u.cancelRequest(queued.ID, api.OutcomeCancelled).Stop.ConfirmedBy, api.NotStarted)

		music.Fail(testkit.SpotifyTrack, testkit.MusicFault{Status: 500, Times: 3})
		failed := u.ends(u.ingest("failed", song.URL()).ID, api.Failed)
		u.equal("the cancel of any task", u.stop("cancel", failed.ID).Outcome, api.NotCancellable)
		u.equal("a replay", u.ingest("failed", song.URL()).Status, api.Queued)
		u.equal("attempts", u.reaches(failed.ID, api.Failed).Attempts, 2)
		u.equal("the saved error", *u.cancelRequest(failed.ID, api.OutcomeCancelled).Error, *failed.Error)
		u.contains(*failed.Error, "provider_outage: ")
		u.lacks(*failed.Error, testkit.MusicSecret)
		u.equal("the latest receipt", u.receipt(failed.ID).Stop.Was, api.Failed)
		u.contains(u.answers(200, "GET /api/tasks/"+failed.ID+"/receipt?attempt=2", ""), `"status":"failed"`)

		calls := len(music.Requests(""))
		defer music.Hold(testkit.SpotifyTrack)()
		running := u.ingest("running", song.URL())
		testkit.Until(t, "Spotify is asked", func() bool { return len(music.Requests("")) > calls })
		stopped := u.cancelRequest(running.ID, api.OutcomeCancelled)
		u.equal("what is left", fmt.Sprint(stopped.Stop.Was, " ", *stopped.Stop.ConfirmedBy, stopped.Error, stopped.Output, stopped.LeaseExpiresAt), "running worker<nil> <nil> <nil>")
		testkit.Until(t, "Spotify is hung up on", func() bool { return music.Requests("")[calls].HungUp })

		u.crash()
		for key, id := range map[string]string{"queued": queued.ID, "failed": failed.ID, "running": running.ID} {
			u.contains(u.exits(1, "retry", id).stderr, "is cancelled")
			was := encode(testkit.Must(u.client.ReadRequest(t.Context(), id)))
			u.equal("a repeat", encode(u.cancelRequest(id, api.AlreadyCancelled)), was)
			u.equal("a replay", encode(u.ingest(key, song.URL())), was)
			u.contains(u.act(409, wire.ActionBrief, args{"request_id": id, "purpose": "playlist_pitch"}), `"not_ready"`, `"retryable":false`)
		}
		u.run("run", "--wait", "true")
		u.equal("provider calls", len(music.Requests("")), calls+1)
		u.equal("credits, settlement and evidence", lasting(), before)

		other := u.sh("true", "--at", "1h")
		u.equal("a task of another kind", u.act(409, wire.ActionCancel, args{"request_id": other}), u.act(409, wire.ActionRead, args{"request_id": uuid.NewString()}))
		u.equal("its status", u.show(other).Status, api.Scheduled)
	})
}

func TestAThousandRacesEndInOneOfTwoWays(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		const races = 1000
		u := newUser(t, db)
		// The site answers as the cancel is sent, give or take a little, so that either may win.
		var asked sync.Map
		site := u.withSite(func(w http.ResponseWriter, r *http.Request) {
			if reached, ok := asked.Load(r.URL.Path); ok {
				reached.(func())()
			}
			fmt.Fprint(w, "the text of ", r.URL.Path)
		})
		u.run("list")
		var next atomic.Int64
		var racing sync.WaitGroup
		var mu sync.Mutex
		endings, kept := map[string]int{}, map[string]bool{}
		for range 4 {
			racing.Go(func() {
				for n := next.Add(1); n <= races && !t.Failed(); n = next.Add(1) {
					path, reached := fmt.Sprint("/", n), make(chan struct{})
					asked.Store(path, sync.OnceFunc(func() { close(reached) }))
					ask := api.IngestRequest{IdempotencyKey: path[1:], ContextInput: api.ContextInput{URL: site + path}}
					id := testkit.Must(u.client.Ingest(t.Context(), ask)).ID
					replayed := make(chan api.ContextRequest)
					go func() { replayed <- testkit.Must(u.client.Ingest(t.Context(), ask)) }()
					switch n % 4 {
					case 1, 2:
						<-reached
						time.Sleep(rand.N(10 * time.Millisecond))
					case 3:
						testkit.Must(u.client.Wait(t.Context(), api.WaitRequest{IDs: []string{id}, TimeoutS: new(rand.Float64() / 10)}))
					}
					reply := testkit.Must(u.client.CancelRequest(t.Context(), id))
					u.equal("the replay's request", (<-replayed).ID, id)
					_, err := u.client.Brief(t.Context(), api.BriefRequest{RequestID: id, Purpose: api.PurposeResearch, Question: "text"})
					mu.Lock()
					endings[fmt.Sprintf("%s %s output:%t brief:%s", reply.Outcome, reply.Request.Status, reply.Request.Output != nil, cmp.Or(api.CodeOf(err), "ok"))]++
					if reply.Outcome == api.NotCancellable {
						kept[site+path] = true
					}
					mu.Unlock()
				}
			})
		}
		racing.Wait()
		t.Log(endings)
		u.equal("the endings", slices.Sorted(maps.Keys(endings)), []string{"cancelled cancelled output:false brief:not_ready", "not_cancellable completed output:true brief:ok"})
		stored := map[string]bool{}
		for _, source := range testkit.Must(u.client.Sources(t.Context(), api.PageRequest{Limit: races})).Sources {
			stored[*source.URL] = true
		}
		u.equal("the evidence is that of the requests that finished first", maps.Equal(stored, kept), true)
	})
}

func TestTheContextRouteKeepsToItsDocument(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	song := u.withMusic().Add(testkit.NewSong("Harbour"))
	u.run("list")
	type content = map[string]struct {
		Schema   json.RawMessage
		Examples map[string]struct{ Value any }
	}
	document := decode[struct {
		Components struct{ Schemas json.RawMessage }
		Paths      map[string]map[string]struct {
			Summary, Description string
			RequestBody          struct{ Content content }
			Responses            map[string]struct {
				Description string
				Content     content
			}
		}
	}](t, strings.ReplaceAll(u.answers(200, "GET /openapi.json", ""), "#/components/schemas/", "#/$defs/"))
	op := document.Paths["/api/context"]["post"]
	validate := func(c content, value any) error {
		schema := decode[*jsonschema.Schema](t, fmt.Sprintf(`{"$defs": %s, "allOf": [%s]}`, document.Components.Schemas, c["application/json"].Schema))
		return testkit.Must(schema.Resolve(nil)).Validate(value)
	}

	u.contains(op.Summary, "cancel")
	u.contains(op.Description, "`cancel`")
	u.contains(op.Responses["409"].Description, "another workspace")
	u.contains(op.Responses["200"].Description, "already_cancelled", "not_cancellable", "claim token", "no un-cancel", "no further provider call", "saved error", "Credits")
	body := op.RequestBody.Content["application/json"]
	var variants []string
	for _, variant := range decode[schemaNode](t, string(body.Schema)).OneOf {
		variants = append(variants, fmt.Sprint(variant.Properties["action"].Const, variant.Required))
	}
	u.equal("the variants", variants, []string{
		"ingest[action idempotency_key]", "read[action request_id]", "brief[action purpose]",
		"save_brief[action idempotency_key purpose]", "read_brief[action brief_id]", "cancel[action request_id]",
	})
	u.equal("the examples", slices.Sorted(maps.Keys(body.Examples)), []string{"cancelRequest", "readBrief", "saveBrief", "twoSongBrief"})
	for name, example := range body.Examples {
		u.equal(name+" against its schema", validate(op.RequestBody.Content, example.Value), nil)
		u.contains(u.answers(409, "POST /api/context", encode(example.Value)), `"not_found"`, "organization_id")
	}
	u.equal("a cancel with no id is valid", validate(op.RequestBody.Content, args{"action": "cancel"}) == nil, false)

	// Each reply keeps to its schema, and the tool gives the same one.
	h := u.connect()
	same := func(status int, action wire.ContextAction, fields args) string {
		t.Helper()
		text := u.act(status, action, fields)
		u.equal(string(action)+"'s reply against its schema", validate(op.Responses[fmt.Sprint(status)].Content, decode[any](t, text)), nil)
		fields["action"] = action
		result, fromTool := h.invoke("context", fields)
		u.equal(string(action)+" as a tool", encode(decode[any](t, fromTool)), encode(decode[any](t, text)))
		u.equal("isError", result.IsError, status >= 400)
		return text
	}
	ingest := args{"action": "ingest", "url": song.URL(), "idempotency_key": "k", "topics": []string{"artist_metadata"}}
	waiting := maps.Clone(ingest)
	waiting["wait_s"] = 80
	_, first := h.invoke("context", waiting)
	id := decode[wire.RequestReply](t, first).Request.ID
	u.contains(same(202, wire.ActionIngest, ingest), `"status":"completed"`)
	u.equal("results that are still owed", len(testkit.Must(u.client.List(t.Context(), api.ListRequest{Undelivered: true})).Tasks), 0)
	same(200, wire.ActionRead, args{"request_id": id})
	same(200, wire.ActionBrief, args{"request_id": id, "purpose": "company_onboarding"})
	saved := same(200, wire.ActionSaveBrief, args{"request_id": id, "purpose": "research", "question": "Which artist?", "idempotency_key": "k"})
	same(200, wire.ActionReadBrief, args{"brief_id": decode[wire.SnapshotReply](t, saved).Snapshot.ID})
	same(200, wire.ActionCancel, args{"request_id": id})
	same(409, wire.ActionCancel, args{"request_id": uuid.NewString()})
	same(400, wire.ActionCancel, args{"request_id": id, "url": song.URL()})
}

func TestContextRefusalsNameTheFieldAndStoreNothing(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.run("list")
	ingest := func(more string) string { return `{"action": "ingest", "idempotency_key": "k", ` + more + `}` }
	brief := func(more string) string { return `{"action": "brief", "request_id": "3f9c1a7e", ` + more + `}` }
	const page = `"url": "http://127.0.0.1:1/", `
	for body, field := range map[string]string{
		`[]`: "body", `{"action": "read"`: "body", `{}`: "action", `{"action": {}}`: "action", `{"action": "plan"}`: "action",
		`{"action": "cancel"}`: "request_id", `{"action": "cancel", "request_id": "3f9c"}`: "request_id",
		`{"action": "cancel", "request_id": "3f9c1a7e", "force": true}`: "force", `{"action": "read_brief", "brief_id": 5}`: "brief_id",
		`{"action": "read", "request_id": "3f9c1a7e", "organization_id": ""}`: "organization_id",
		`{"action": "ingest", "url": "http://127.0.0.1:1/"}`:                  "idempotency_key",
		`{"action": "ingest", ` + page + `"idempotency_key": "a b"}`:          "idempotency_key",
		ingest(`"direction": "x"`):                                            "url", ingest(`"url": "file:///etc/hosts"`): "url", ingest(page + `"content": "x"`): "url",
		ingest(`"url": "https://open.spotify.com/album/0aB1cD2eF3gH4iJ5kL6mN7"`): "url",
		ingest(`"url": "https://open.spotify.com/track/0aB1cD2eF3gH4iJ5kL6mN7"`): "url", // There are no credentials.
		ingest(`"content": "x"`): "title", ingest(`"content_base64": "*", "title": "t"`): "content_base64",
		ingest(page + `"topics": []`): "topics", ingest(page + `"topics": ["recording_metadata"]`): "topics[0]",
		ingest(page + `"content_sha256": "0"`): "content_sha256", ingest(page + `"direction": "` + strings.Repeat("x", 4001) + `"`): "direction",
		brief(`"purpose": "playlist_pitch", "max_characters": 2000.0`): "max_characters",
		brief(`"purpose": "research"`):                                 "question", brief(`"purpose": "playlist_pitch", "max_characters": 0`): "max_characters",
	} {
		refusal := decode[api.Error](t, u.answers(400, "POST /api/context", body))
		if len(refusal.Issues) == 0 || refusal.Issues[0].Path != field {
			t.Errorf("%.100s: %+v, want it to blame %s", body, refusal, field)
		}
	}
	u.contains(u.answers(409, "POST /api/context", ingest(`"url": "https://youtu.be/abcdefghijk"`)), "transcript")
	u.contains(u.answers(413, "POST /api/context", ingest(`"title": "t", "content": "`+strings.Repeat("x", wire.MaxSourceBytes+1)+`"`)), "25 MiB")
	u.equal("tasks", u.run("list", "-q"), "")
}

func TestAnOrganizationsRequests(t *testing.T) {
	t.Parallel()
	server := newUser(t, "")
	music := server.withMusic()
	server.serve()
	asker, colleague, stranger := server.member("asker"), server.member("colleague"), server.member("stranger")
	organization := decode[wire.OrganizationReply](t, server.run("org", "create", "--json", "label")).Organization.ID
	server.run("org", "add", "label", "asker", "colleague")
	in := func(fields args) string {
		fields["organization_id"] = strings.ToUpper(organization)
		return encode(fields)
	}

	release := music.Hold(testkit.SpotifyTrack)
	ask := args{"action": "ingest", "url": music.Add(testkit.NewSong("Harbour")).URL(), "idempotency_key": "k", "topics": []string{"artist_metadata"}}
	request := decode[wire.RequestReply](t, asker.asks(202, "POST /api/context", in(ask))).Request
	asker.equal("whose it is", request.OwnerID+request.Input.OrganizationID+request.CreatedBy, organization+organization+testkit.Must(asker.client.Me(t.Context())).Account.ID)
	cancel := args{"action": "cancel", "request_id": request.ID}
	asker.contains(asker.asks(409, "POST /api/context", encode(cancel)), "organization_id")
	stranger.asks(403, "POST /api/context", in(cancel))

	testkit.Until(t, "Spotify is asked", func() bool { return len(music.Requests(testkit.SpotifyTrack)) == 1 })
	server.run("org", "remove", "label", "asker")
	release()
	colleague.contains(*colleague.in("label").ends(request.ID, api.Failed).Error, "forbidden: ")
	colleague.equal("sources after the asker has left", colleague.in("label").run("source", "list"), "")
	colleague.asks(202, "POST /api/context", in(ask))
	colleague.in("label").ends(request.ID, api.Completed)
}

func TestMusicBrainzGetsOneRequestASecondFromAllNodes(t *testing.T) {
	t.Parallel()
	music := testkit.NewMusic(t)
	nodes, _ := startNodes(t, testkit.Postgres(t), 2, func(node *user) {
		node.useMusic(music)
		node.env["LONGREIN_CONTEXT_CONCURRENCY"] = "2"
	})
	music.Fail(testkit.MusicBrainzISRC, testkit.MusicFault{Status: 503, RetryAfter: "2", Times: 1})
	var ids []string
	for _, title := range []string{"a", "b", "c", "d"} {
		ids = append(ids, nodes[0].ingest(title, music.Add(testkit.NewSong(title)).URL(), api.TopicCatalogMetadata).ID)
	}
	for _, id := range ids {
		nodes[1].ends(id, api.Completed)
	}
	requests := music.Requests(testkit.MusicBrainzISRC)
	nodes[0].equal("requests", len(requests), 5)
	for i, least := range []time.Duration{2 * time.Second, time.Second, time.Second, time.Second} {
		if gap := requests[i+1].At.Sub(requests[i].At); gap < least {
			t.Errorf("request %d came %s after the one before", i+1, gap)
		}
	}

	music.Fail(testkit.MusicBrainzISRC, testkit.MusicFault{Status: 400})
	gappy := nodes[0].ends(nodes[0].ingest("e", music.Add(testkit.NewSong("e")).URL(), api.TopicCatalogMetadata).ID, api.Partial)
	nodes[0].contains(gappy.Output.Gaps[0].Reason, "provider_rejected")
	nodes[0].equal("what Spotify said is kept", len(gappy.Output.SubjectIDs), 3)
}
