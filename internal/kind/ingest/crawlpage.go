package ingest

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/evidence"
	"github.com/longrein/longrein/internal/install/version"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/ingest/crawl"
	"github.com/longrein/longrein/internal/kind/ingest/extract"
	"github.com/longrein/longrein/internal/kind/ingest/fetch"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// visit is what a crawl has learned of a page. It takes the links from here, and the next one can ask whether the page has changed.
type visit struct {
	Links    []string `json:"links,omitempty"`
	LinksCut bool     `json:"links_cut,omitempty"`

	Validators fetch.Validators `json:"validators"`
	// Reader stands for all else that the text depends on: the build, and the options.
	Reader      string   `json:"reader"`
	MediaType   string   `json:"media_type"`
	Warnings    []string `json:"warnings,omitempty"`
	TextSHA256  string   `json:"text_sha256"`
	Fingerprint string   `json:"fingerprint"`
	// Repeat is set if its text was another page's, and so was not stored.
	Repeat bool `json:"repeat,omitempty"`
}

// lastVisit returns the zero value if there was none.
func (r *run) lastVisit(ctx context.Context, address string) (visit, error) {
	stored, err := evidence.LastVisit(ctx, r.k.db.Reader(), r.task.WorkspaceID, address)
	if err != nil {
		return visit{}, err
	}
	return kind.Decode[visit](stored)
}

func (r *run) reader() string { return version.String() + " " + r.in.Encoding }

// crawlState returns that of the crawl whose page the task is, or nil.
func (r *run) crawlState(ctx context.Context) (*state, error) {
	if r.task.ParentID == "" || r.in.URL == "" {
		return nil, nil
	}
	parent, err := taskdb.LoadOne(ctx, r.k.db.Reader(), taskdb.SelectWithoutInput+`t.id = $1 AND t.kind = $2`, r.task.ParentID, api.KindCrawl)
	if parent == nil {
		return nil, err
	}
	s, err := kind.Decode[state](parent.State)
	return &s, err
}

// readCrawled is [run.readPage] for a page of a crawl. It follows no redirect, since only the crawl knows what may be read.
func (r *run) readCrawled(ctx context.Context, delay time.Duration) error {
	fetched := time.Now()
	stored, err := evidence.CurrentPage(ctx, r.k.db.Reader(), r.task.WorkspaceID, r.in.URL)
	if err != nil {
		return err
	}
	v, err := r.usableVisit(ctx, stored)
	if err != nil {
		return err
	}
	r.a.Doing("fetching the source")
	page, err := r.getPolitely(ctx, r.in.URL, delay, fetch.Options{
		IfChanged: v.Validators,
		Follows:   func(next string) bool { return crawl.WithoutSession(next) == r.in.URL }, // It only begins a session.
	})
	var doc extract.Document
	switch {
	case err != nil:
	case page.RedirectsTo != "":
		doc.Next = []string{page.RedirectsTo}
	case page.Unchanged:
		doc, err = r.storedText(ctx, stored, v)
	default:
		doc, v, err = r.readVisited(ctx, page)
	}
	failure, failed := errors.AsType[*api.Failure](err)
	switch {
	case failed && slices.Contains([]string{extract.CodeImage, extract.CodeUnsupportedType}, failure.Code):
		r.result.Warnings, r.wantsNoText = []string{"It was passed over. " + failure.Message}, true
		return r.leaveCollections(ctx, fetched)
	case failed && failure.Code == fetch.CodeNotFound:
		return cmp.Or(r.leaveCollections(ctx, fetched), err)
	case err != nil:
		return err
	case len(doc.Next) > 0:
		r.result.LeadsTo, r.wantsNoText = doc.Next, true
		return r.leaveCollections(ctx, fetched)
	}

	r.result.MediaType, r.result.Unchanged = v.MediaType, page.Unchanged
	r.result.SameAs, err = r.saveVisit(ctx, v, stored != nil)
	if err != nil || r.result.SameAs != "" {
		r.wantsNoText = true
		return err
	}
	return r.takeText(ctx, doc, "", fetched)
}

// leaveCollections is for an address that no longer has a text of its own.
func (r *run) leaveCollections(ctx context.Context, fetched time.Time) error {
	last, err := r.lastVisit(ctx, r.in.URL)
	if err != nil || last.Reader == "" { // No crawl has read a page there.
		return err
	}
	return r.a.Commits().Proceed(ctx, func(ctx context.Context, tx *taskdb.Tx, t *task.Record) error {
		collections, err := evidence.CollectionsOf(ctx, tx, t)
		if err != nil {
			return err
		}
		return evidence.Leave(ctx, tx, t.WorkspaceID, r.in.URL, fetched, collections...)
	})
}

// usableVisit returns the last one if its text need not be read again: that is still stored, or this crawl has it from another page.
func (r *run) usableVisit(ctx context.Context, stored *evidence.StoredPage) (visit, error) {
	last, err := r.lastVisit(ctx, r.in.URL)
	if err != nil || last.Reader != r.reader() {
		return visit{}, err
	}
	usable := stored != nil && stored.SHA256 == last.TextSHA256
	if stored == nil {
		var holder string
		holder, err = r.holderOf(ctx, r.k.db.Reader(), last.Fingerprint)
		usable = holder != "" && holder != r.in.URL
	}
	if !usable {
		return visit{}, err
	}
	return last, nil
}

func (r *run) storedText(ctx context.Context, stored *evidence.StoredPage, v visit) (doc extract.Document, err error) {
	if stored == nil {
		return doc, nil
	}
	if err := r.reserveMemory(ctx, int(stored.Bytes)); err != nil {
		return doc, err
	}
	doc = extract.Document{
		Title: stored.Title, MediaType: v.MediaType, Pages: stored.PageStarts, PublishedAt: stored.PublishedAt, Partial: stored.Partial, Warnings: v.Warnings,
	}
	doc.Text, err = stored.Text(ctx, r.k.db.Reader())
	return doc, err
}

func (r *run) readVisited(ctx context.Context, page fetch.Page) (doc extract.Document, v visit, err error) {
	doc, err = r.readFetched(ctx, page)
	if err != nil {
		return doc, v, err
	}
	var links crawl.Links
	if doc.MediaType == extract.HTML {
		links = crawl.LinksInHTML(page.URL, page.Data, page.ContentType)
	} else {
		links = crawl.LinksInMarkdown(page.URL, doc.Text)
	}
	v = visit{
		Links: links.Addresses, LinksCut: links.Cut, Validators: page.Validators, Reader: r.reader(), MediaType: doc.MediaType, Warnings: doc.Warnings,
		TextSHA256: evidence.Finding{Text: doc.Text, PageStarts: doc.Pages}.Hash(),
	}
	if doc.Text != "" {
		v.Fingerprint = crawl.Fingerprint(r.in.URL, doc.Text)
	}
	return doc, v, nil
}

// saveVisit stores it, and returns the page of this crawl that had the same text first, or "".
// A page that is a source already repeats none: its earlier text would stay current.
func (r *run) saveVisit(ctx context.Context, v visit, isSource bool) (sameAs string, err error) {
	err = r.a.Commits().Proceed(ctx, func(ctx context.Context, tx *taskdb.Tx, t *task.Record) error {
		holder := r.in.URL
		if v.Fingerprint != "" {
			err := tx.QueryRowContext(ctx, `INSERT INTO crawl_texts (crawl_id, workspace_id, fingerprint, url) VALUES ($1, $2, $3, $4)
				ON CONFLICT (crawl_id, fingerprint) DO UPDATE SET fingerprint = excluded.fingerprint RETURNING url`,
				t.ParentID, t.WorkspaceID, v.Fingerprint, r.in.URL).Scan(&holder)
			if err != nil {
				return err
			}
		}
		v.Repeat, sameAs = holder != r.in.URL && !isSource, ""
		if v.Repeat {
			sameAs = holder
		}
		encoded, err := json.Marshal(v)
		return cmp.Or(err, evidence.SaveVisit(ctx, tx, t.WorkspaceID, r.in.URL, encoded))
	})
	return sameAs, err
}

func (r *run) holderOf(ctx context.Context, q store.Querier, fingerprint string) (string, error) {
	holders, err := store.Column[string](ctx, q, `SELECT url FROM crawl_texts WHERE crawl_id = $1 AND fingerprint = $2`, r.task.ParentID, fingerprint)
	return cmp.Or(holders...), err
}
