package crawl

import (
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/longrein/longrein/internal/evidence"
)

// likelySession finds a parameter that is named like a session's and has a long code for its value. Either alone may name content.
var likelySession = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(?:s|\w*sid|zenid|[\w-]*(?:sess|visit|csrf|xsrf|nonce)[\w-]*)=[\w-]{16,}$`)
})

// Fingerprint is the same for equal pages. In their links, session ids do not count, nor does where a calendar steps to.
func Fingerprint(address, text string) string {
	page := parse(address)
	text = markdownLink().ReplaceAllStringFunc(text, func(link string) string {
		if !strings.ContainsAny(link, "?;") {
			return link
		}
		return "](" + lasting(page, strings.TrimLeft(link, "](<"))
	})
	return evidence.Digest([]byte(text))
}

// lasting returns the part of a link that tells one page from another.
func lasting(page *url.URL, link string) string {
	link, fragment, _ := strings.Cut(link, "#")
	if canonical := WithoutSession(link); canonical != "" {
		link = canonical
	}
	target, query, _ := strings.Cut(link, "?")
	query = withoutLikelySession(query)
	u, own := parse(target), withoutLikelySession(page.RawQuery)
	if sameSite(u, page) && u.Path == page.Path && (own == "" || parameterNames(own) == parameterNames(query)) {
		query = parameterNames(query)
	}
	if query != "" {
		target += "?" + query
	}
	if fragment != "" {
		target += "#" + fragment
	}
	return target
}

func withoutLikelySession(query string) string {
	return strings.Join(slices.DeleteFunc(strings.Split(query, "&"), likelySession().MatchString), "&")
}

func parameterNames(query string) string {
	values, _ := url.ParseQuery(query) // It keeps those that are well formed.
	return strings.Join(slices.Sorted(maps.Keys(values)), "&")
}
