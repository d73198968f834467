package crawl

import (
	"errors"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"
)

const (
	maxRedirects = 10
	// idleAfter is how many addresses with the same parameters must all repeat other pages, before the rest are taken to.
	// It is also how many repeats in a row may lead to nothing new.
	idleAfter = 12
	// A frontier remembers so many addresses for each page that it may read, and spareAddresses more.
	addressesPerPage = 4
	spareAddresses   = 20_000
)

// Why an address is passed over.
const (
	Disallowed = "disallowed by robots.txt"
	NoText     = "with no text, such as pictures"
	Elsewhere  = "leading out of the folder"
	Idle       = "differing only in a parameter that changed no page"
	Endless    = "linked only from a chain of equal pages"
)

// ErrRedirectLoop is for an address that never leads to a page.
var ErrRedirectLoop = errors.New("it redirects in a loop, or over 10 times")

// Frontier is the addresses that a crawl has found. It gives them out in the order in which they were found, but holds back
// those that may repeat another page. So a calendar or a session id cannot use up the limit before the real pages are read.
type Frontier struct {
	folder   Folder
	robots   Robots
	maxPages int

	found map[string]*address
	// plain, variants and repeats wait to be read. A variant differs from an earlier address only in its query.
	// A repeat had another page's text in the last crawl, and comes last so that the same one is kept again.
	plain, variants, repeats []*address
	paths                    map[string]bool
	// idle counts the repeats among the variants that have the same parameters. It is -1 once any of them was new.
	idle map[string]int
	// dropped has the keys of the addresses that are [Endless].
	dropped map[string]bool

	spent      int
	overflowed bool
	passedOver map[string]int
}

type address struct {
	url        string
	parameters string // the names in a variant's query
	taken      bool
	// from is the page that first led to it, if any.
	from *address
	// barren is set for a page that repeats another, until one of its links gives a new page.
	barren bool
	// hops counts the redirects that led to it.
	hops    int
	leadsTo *address
}

// NewFrontier returns an empty one.
func NewFrontier(folder Folder, robots Robots, maxPages int) *Frontier {
	return &Frontier{
		folder: folder, robots: robots, maxPages: maxPages,
		found: map[string]*address{}, paths: map[string]bool{}, idle: map[string]int{}, dropped: map[string]bool{}, passedOver: map[string]int{},
	}
}

// key is the same however an address escapes its path, and in whatever order it has its parameters.
func key(u *url.URL) string {
	return u.Path + "?" + strings.Join(slices.Sorted(strings.SplitSeq(u.RawQuery, "&")), "&")
}

// Add notes an address, unless it is outside the folder.
func (f *Frontier) Add(link string) { f.add(link, nil) }

func (f *Frontier) add(link string, from *address) *address {
	link = f.folder.Within(link)
	if link == "" {
		return nil
	}
	u := parse(link)
	if known := f.found[key(u)]; known != nil {
		return known
	}
	if len(f.found) >= addressesPerPage*f.maxPages+spareAddresses {
		f.overflowed = true
		return nil
	}
	a := &address{url: link, from: from}
	delete(f.dropped, key(u))
	f.found[key(u)] = a
	switch {
	case !f.robots.Allows(link):
		f.PassOver(Disallowed)
	case isMedia(u):
		f.PassOver(NoText)
	case u.RawQuery != "" && f.paths[u.Path]:
		a.parameters = parameterNames(u.RawQuery)
		f.variants = append(f.variants, a)
	default:
		f.paths[u.Path] = true
		f.plain = append(f.plain, a)
	}
	return a
}

// PassOver counts an address that gives no page.
func (f *Frontier) PassOver(why string) { f.passedOver[why]++ }

// PassedOver returns those counts, by reason.
func (f *Frontier) PassedOver() map[string]int {
	counts := maps.Clone(f.passedOver)
	if len(f.dropped) > 0 {
		counts[Endless] = len(f.dropped)
	}
	return counts
}

// Next returns an address to read now, or "". underWay is how many of those that it gave have not ended.
// wasRepeat says whether an address had another page's text in the last crawl.
func (f *Frontier) Next(underWay int, wasRepeat func(address string) bool) string {
	for f.spent < f.maxPages {
		var from *[]*address
		switch {
		case len(f.plain) > 0:
			from = &f.plain
		case len(f.variants) > 0 && underWay < AtOnce:
			from = &f.variants
		case len(f.repeats) > 0 && underWay == 0:
			from = &f.repeats
		default:
			return ""
		}
		a := (*from)[0]
		*from = (*from)[1:]
		switch {
		case a.taken:
		case f.isIdle(a):
			f.PassOver(Idle)
		case from != &f.repeats && wasRepeat(a.url):
			f.repeats = append(f.repeats, a)
		default:
			f.take(a)
			return a.url
		}
	}
	return ""
}

func (f *Frontier) isIdle(a *address) bool {
	return a.parameters != "" && f.idle[a.parameters] >= idleAfter
}

func (f *Frontier) take(a *address) {
	a.taken = true
	f.spent++
}

// Take counts an address as given out, as one was by an earlier attempt. It reports whether that is new to the frontier.
func (f *Frontier) Take(link string) bool {
	a := f.add(link, nil)
	if a == nil || a.taken {
		return false
	}
	f.take(a)
	return true
}

// Read notes the links of a page. repeat is set if its text is that of another.
func (f *Frontier) Read(page string, links []string, repeat bool) {
	a := f.add(page, nil)
	if a == nil {
		return
	}
	a.barren = repeat
	if !repeat {
		f.idle[a.parameters] = -1
		f.credit(a.from)
	} else if f.idle[a.parameters] >= 0 {
		f.idle[a.parameters]++
	}
	repeats := a.barrenInARow()
	for _, link := range links {
		if repeats < 2 || !f.drop(a, link, repeats) {
			f.add(link, a)
		}
	}
}

// credit notes that a page has led to a new one. Its like are worth reading, then, even if they repeat its text.
func (f *Frontier) credit(a *address) {
	if a != nil && a.barren {
		a.barren = false
		f.idle[a.parameters] = min(f.idle[a.parameters], 0)
	}
}

// barrenInARow counts back from a page through those that led to it, as far as [idleAfter].
func (a *address) barrenInARow() (count int) {
	for ; a != nil && a.barren && count < idleAfter; a = a.from {
		count++
	}
	return count
}

// drop passes over a link to a new path if the chain of repeats that led to it need never end, and reports whether it did.
// Variants have a rule of their own.
func (f *Frontier) drop(page *address, link string, repeats int) bool {
	link = f.folder.Within(link)
	u := parse(link)
	if link == "" || f.paths[u.Path] || f.found[key(u)] != nil {
		return false
	}
	if repeats < idleAfter && !f.mirrors(parse(page.url).Path, u.Path) {
		return false
	}
	if len(f.dropped) < spareAddresses {
		f.dropped[key(u)] = true
	}
	return true
}

// mirrors reports whether a folder above the page has the same relative link, as in a folder that holds itself.
func (f *Frontier) mirrors(page, link string) bool {
	folder, _ := path.Split(page)
	relative, below := strings.CutPrefix(link, folder)
	for below && len(folder) > 1 {
		folder, _ = path.Split(folder[:len(folder)-1])
		if f.paths[folder+relative] {
			return true
		}
	}
	return false
}

// Redirected notes that an address only leads to another, which takes its place within the limit.
func (f *Frontier) Redirected(page, to string) error {
	a := f.add(page, nil)
	if a == nil || f.folder.Within(to) == "" {
		f.PassOver(Elsewhere)
		return nil
	}
	if a.hops == maxRedirects {
		return ErrRedirectLoop
	}
	target := f.add(to, a.from)
	for next := target; next != nil; next = next.leadsTo {
		if next == a {
			return ErrRedirectLoop
		}
	}
	if target != nil && target.hops == 0 && a.leadsTo == nil {
		target.hops = a.hops + 1
		f.spent--
	}
	a.leadsTo = target
	return nil
}

// Unread counts the addresses that the limit has left no room for. atLeast is set if there were too many to count.
func (f *Frontier) Unread() (count int, atLeast bool) {
	for _, a := range slices.Concat(f.plain, f.variants, f.repeats) {
		if !a.taken && !f.isIdle(a) {
			count++
		}
	}
	return count, f.overflowed
}
