package ingest

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/evidence"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/ingest/extract"
	"github.com/longrein/longrein/internal/kind/ingest/fetch"
)

// readPage gathers the text of a page, a PDF or a file.
func (r *run) readPage(ctx context.Context) error {
	// Content is as old as its request, so a retry does not put it ahead of what was sent since.
	retrieved := r.task.CreatedAt
	if r.in.URL != "" {
		retrieved = time.Now()
	}
	doc, err := r.read(ctx, r.in.URL)
	var missed string
	if len(doc.Next) > 0 && r.in.URL != "" { // A file that was sent never makes the daemon fetch anything.
		doc, missed, err = follow(ctx, doc, r.read)
	}
	if err != nil {
		return err
	}
	return r.takeText(ctx, doc, missed, retrieved)
}

// takeText makes a document the task's finding and its output. missed says what it lacks, if anything.
func (r *run) takeText(ctx context.Context, doc extract.Document, missed string, retrieved time.Time) error {
	found := evidence.Finding{
		Subject: evidence.Subject{Kind: evidence.Page}, Topic: api.TopicPageText, Coverage: api.CoverageFull,
		SourceKind: api.SourceCustomer, EvidenceKind: api.EvidenceCustomerAssertion, Title: r.in.Title, RetrievedAt: retrieved,
	}
	if r.in.URL != "" {
		found.URL, found.SourceKind, found.EvidenceKind = r.in.URL, api.SourceWeb, api.EvidenceObservation
	}
	r.result.Title, r.result.MediaType, r.result.Pages = doc.Title, doc.MediaType, len(doc.Pages)
	if doc.Text == "" {
		r.missed[api.TopicPageText] = cmp.Or(missed, whyEmpty(doc.MediaType))
		return nil
	}
	if missed != "" {
		found.Coverage = api.CoveragePartial
		r.result.Gaps = append(r.result.Gaps, api.ContextGap{Topic: api.TopicPageText, Status: api.CoveragePartial, Reason: missed})
	}
	r.result.Warnings = doc.Warnings
	if doc.Partial {
		found.Coverage = api.CoveragePartial
		r.result.Warnings = append(r.result.Warnings, blankPages(doc))
	}
	found.Title, found.Text, found.PageStarts, found.PublishedAt = cmp.Or(found.Title, doc.Title), doc.Text, doc.Pages, doc.PublishedAt
	r.found = append(r.found, found)
	return r.write(ctx, doc.Text)
}

// read gives what an address says or, with none, what was attached.
func (r *run) read(ctx context.Context, address string) (doc extract.Document, err error) {
	r.memory.Release() // Two runs that each waited for more while they held some could wait for ever.
	if address == "" {
		source, err := r.attached(ctx)
		if err != nil {
			return doc, err
		}
		return r.extract(ctx, source)
	}
	r.a.Doing("fetching the source")
	page, err := r.get(ctx, address, fetch.Options{})
	if err != nil {
		return doc, err
	}
	return r.readFetched(ctx, page)
}

func (r *run) readFetched(ctx context.Context, page fetch.Page) (extract.Document, error) {
	if err := r.reserveMemory(ctx, len(page.Data)); err != nil {
		return extract.Document{}, err
	}
	return r.extract(ctx, extract.Source{Data: page.Data, ContentType: page.ContentType, URL: page.URL})
}

func (r *run) extract(ctx context.Context, source extract.Source) (doc extract.Document, err error) {
	r.a.Doing("reading the source")
	source.Name, source.Encoding, source.CacheDir = r.in.Title, r.in.Encoding, r.k.home.Cache()
	source.Owner, source.Doing = r.owner(), r.a.Doing
	doc, err = extract.Read(ctx, source)
	r.countGrowth(len(source.Data), len(doc.Text))
	return doc, err
}

func (r *run) attached(ctx context.Context) (extract.Source, error) {
	if err := r.reserveMemory(ctx, r.in.ContentBytes); err != nil {
		return extract.Source{}, err
	}
	data, err := r.a.Stored().Attachment(ctx)
	if err == nil && len(data) != r.in.ContentBytes {
		err = kind.Fail(api.FailStart, "its content is no longer stored. Send it again, with a new key")
	}
	return extract.Source{Data: data}, err
}

// get fetches an address under the settings, unless the task has been stopped.
func (r *run) get(ctx context.Context, address string, o fetch.Options) (page fetch.Page, err error) {
	o, err = r.k.withNetwork(o)
	if err != nil {
		return page, kind.Fail(api.FailStart, err.Error())
	}
	if err := r.beginCall("web")(ctx); err != nil {
		return page, err
	}
	page, err = fetch.Get(ctx, address, o)
	r.endCalls(err)
	return page, err
}

func whyEmpty(mediaType string) string {
	switch mediaType {
	case extract.PDF:
		return "The PDF has no text: it is a scan, or blank. Run it through OCR, and send the result."
	case extract.HTML:
		return "The page has no visible text of its own. Open it in a browser, save what that shows, and send the file."
	}
	return "The source holds no text."
}

func blankPages(doc extract.Document) string {
	var blank []int
	ends := append(slices.Clone(doc.Pages[1:]), len(doc.Text))
	for i, start := range doc.Pages {
		if start == ends[i] {
			blank = append(blank, i+1)
		}
	}
	return fmt.Sprintf("Pages that are blank or scanned gave no text: %d of %d, starting with page %d.", len(blank), len(doc.Pages), blank[0])
}

// write makes text the task's output. If a lost attempt wrote part of the same
// text, it adds only the rest.
func (r *run) write(ctx context.Context, text string) error {
	const piece = 256 << 10
	if hash, written := evidence.Digest([]byte(text)), r.task.OutputBytes-r.state.TextAt; hash == r.state.Text && written >= 0 && written <= int64(len(text)) {
		text = text[written:]
	} else {
		r.state.Text, r.state.TextAt = hash, r.task.OutputBytes
		if r.task.OutputBytes > 0 {
			text, r.state.TextAt = "\n\n"+text, r.state.TextAt+2
		}
		r.keep()
	}
	for ; text != "" && ctx.Err() == nil; text = text[min(piece, len(text)):] {
		_, _ = io.WriteString(r.a, text[:min(piece, len(text))]) // An attempt's writes never fail.
		if len(text) <= piece {
			break
		}
		// Left to gather while the database is slow, the pieces would make one long transaction.
		if err := r.a.Sync(ctx); err != nil {
			return cmp.Or(context.Cause(ctx), err)
		}
	}
	return context.Cause(ctx)
}
