// Package crawl holds the rules of a crawl: which addresses belong to it, in what order they are read, and when it ends.
// It makes no request itself.
package crawl

import (
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/longrein/longrein/internal/kind/ingest/fetch"
)

// Folder is the part of a site that a crawl stays in.
type Folder struct{ root url.URL }

// FolderOf returns the folder of a canonical address: all up to the last slash of its path.
func FolderOf(address string) Folder {
	start := parse(address)
	return Folder{*start.ResolveReference(&url.URL{Path: "./"})}
}

// parse gives an empty URL for what is none.
func parse(address string) *url.URL {
	u, err := url.Parse(address)
	if err != nil {
		return new(url.URL)
	}
	return u
}

func (f Folder) String() string { return f.root.String() }

// Resolve returns the whole address of a link that stands in the folder, or "".
func (f Folder) Resolve(link string) string {
	u, err := f.root.Parse(asTyped(link))
	if err != nil {
		return ""
	}
	return u.String()
}

// OnSite returns an address of the folder's site in its one spelling, or else "".
// A site often names itself with the other scheme, or with and without "www.".
func (f Folder) OnSite(address string) string {
	u := parse(WithoutSession(address))
	if !sameSite(u, &f.root) {
		return ""
	}
	u.Scheme, u.Host = f.root.Scheme, f.root.Host
	return u.ResolveReference(u).String() // That takes out "." and "..".
}

func sameSite(a, b *url.URL) bool {
	return a.Host != "" && strings.TrimPrefix(a.Host, "www.") == strings.TrimPrefix(b.Host, "www.")
}

// Within is [Folder.OnSite] for an address in the folder.
func (f Folder) Within(address string) string {
	address = f.OnSite(address)
	u := parse(address)
	// Servers differ in what they take for a step up, so none that is escaped or disguised passes.
	for segment := range strings.FieldsFuncSeq(u.Path, func(r rune) bool { return r == '/' || r == '\\' }) {
		if name, _, _ := strings.Cut(segment, ";"); name == ".." {
			return ""
		}
	}
	if !strings.HasPrefix(u.Path+"/", f.root.Path) {
		return ""
	}
	return address
}

// Moved returns a crawl's first address as its site spells it, if a redirect from it shows that to be otherwise:
// with https, with or without "www.", or as a folder. For any other redirect it returns "".
func Moved(start, redirect string) string {
	from, to := parse(start), parse(WithoutSession(redirect))
	switch {
	case !sameSite(from, to):
		return ""
	case to.Path == from.Path+"/":
		return to.String()
	case from.Scheme != to.Scheme || from.Host != to.Host:
		from.Scheme, from.Host = to.Scheme, to.Host
		return from.String()
	}
	return ""
}

// sessionID takes a plain "session_id" only with a long code. With a short one it may name content, such as a talk at a conference.
var sessionID = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)(;|[?&])(?:(?:(?:j|php|asp|os|zen)sess(?:ion)?[_-]?id[a-z]*|cfid|cftoken)=[^?&;/]*|sess(?:ion)?[_-]?id[a-z]*=[^?&;/]{16,})`)
})

// WithoutSession returns an address in canonical form and without a session id of a well-known name, or "" if it is no web address.
func WithoutSession(address string) string {
	address, err := fetch.Canonical(sessionID().ReplaceAllStringFunc(address, func(found string) string {
		return strings.TrimSuffix(found[:1], ";")
	}))
	if err != nil {
		return ""
	}
	return address
}

// isMedia reports whether an address has the name of a file that holds no text, and so is not worth a request.
func isMedia(u *url.URL) bool {
	const endings = "7z apk avi avif bin bmp bz2 css deb dmg eot exe flac gif gz heic ico iso jar jpeg jpg m4a mkv mov mp3 mp4 msi ogg otf pkg png " +
		"rar rpm svg tar tgz tif tiff ttf wasm wav webm webp whl woff woff2 xz zip zst"
	return slices.Contains(strings.Fields(endings), strings.ToLower(strings.TrimPrefix(path.Ext(u.Path), ".")))
}
