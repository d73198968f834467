package webpage

import (
	"cmp"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/net/html"
)

const (
	// noticeWords is the most that a page says when it only asks the reader to wait, or to go elsewhere.
	noticeWords = 60
	// frameProse is the most prose that the header, menus and footer of such a page have.
	frameProse = 200
	// besideNoticeWords is the fewest words that, beside a notice, are a text of the page's own.
	besideNoticeWords = noticeWords / 4
	// longestNotice is in bytes.
	longestNotice = 2 * glance
)

var (
	refreshTarget = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^\s*([\d.]*)\s*[;,\s]\s*(?:url\s*=\s*)?['"]?([^'"]+)`)
	})
	// scriptTarget matches a script that leaves the page before it does anything conditional.
	scriptTarget = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:[^{}?&]*[\s;.])?location(?:(?:\.href)?\s*=|\.replace\(|\.assign\()\s*["']([^"']+)["']\s*(?:[;)\n]|$|\+\s*(?:window\.)?location\.)`)
	})
	waitNotice = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^\W*(?:(?:loading|redirecting|please wait|just a moment|one moment|checking your browser|verifying you are)\b.{0,60}|(?:\S+ ){0,2}\S+ ?(?:…|\.\.\.))$` +
			`|you (?:are being|will be|are not|should be) (?:automatically )?redirected|browser (?:does not|doesn.t) support i?frames`)
	})
	scriptNotice = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)\b(?:enabl|disabl|requir|need|turn|activ|aktiv|habilit|abilit|without|support)|включ|有効|启用|啟用`)
	})
)

func asksForScripts(text string) bool {
	return strings.Contains(strings.ToLower(text), "javascript") && scriptNotice().MatchString(text)
}

// signs are the marks of a page whose content is somewhere else, or is yet to be drawn.
type signs struct {
	redirect string
	atOnce   bool // No reader has time to see the page.
	frames   []string
	scripted bool
	// needsScripts is set if the page says so to those who run none.
	needsScripts bool
	// emptyStage is set if the element that is meant for the content has none.
	emptyStage bool
}

func findSigns(root *html.Node) (s signs) {
	for n := range root.Descendants() {
		switch {
		case is(n, "meta") && keyword(n, "http-equiv") == "refresh":
			if match := refreshTarget().FindStringSubmatch(attr(n, "content")); match != nil {
				seconds, target := match[1], match[2]
				s.redirect = target
				s.atOnce = strings.Trim(seconds, "0.") == "" && !is(n.Parent, "noscript")
			}
		case is(n, "frame"), is(n, "iframe") && showsAPage(n):
			s.frames = append(s.frames, attr(n, "src"))
		case is(n, "script") && !strings.Contains(keyword(n, "type"), "json"):
			s.scripted = true
			s.redirect = cmp.Or(s.redirect, leavesFor(n))
		case is(n, "noscript"):
			text, _ := short(n)
			s.scripted = true
			s.needsScripts = s.needsScripts || asksForScripts(text)
		case isStage(n):
			text, ok := short(n)
			s.emptyStage = s.emptyStage || ok && (text == "" || isNotice(text))
		}
	}
	return s
}

// leavesFor gives the address that a short script always goes to, or "".
func leavesFor(script *html.Node) string {
	code, ok := short(newElement("code", newText(textOf(script)))) // It would pass over the text of a <script>.
	if !ok || strings.Contains(code, "if") {
		return ""
	}
	if match := scriptTarget().FindStringSubmatch(code); match != nil {
		return match[1]
	}
	return ""
}

// showsAPage leaves out the frames of trackers, which are not seen.
func showsAPage(iframe *html.Node) bool {
	const leastPixels = 10
	tiny := numberIn(iframe, "width", leastPixels) < leastPixels || numberIn(iframe, "height", leastPixels) < leastPixels
	return !tiny && !is(iframe.Parent, "noscript") && (styles{}).of(iframe)&hidden == 0
}

// isStage finds the element that a script draws the content in.
func isStage(n *html.Node) bool {
	return is(n, "main", "app-root") || n.Type == html.ElementNode && (attr(n, "role") == "main" || attr(n, "aria-busy") == "true" ||
		slices.Contains([]string{"root", "app", "__next", "__nuxt", "___gatsby", "content", "swagger-ui"}, attr(n, "id")))
}

func isNotice(text string) bool {
	return len(text) <= longestNotice && (asksForScripts(text) || waitNotice().MatchString(text))
}

// standsIn reports whether a page is only a signpost or a shell.
func (s signs) standsIn(l *layout) bool {
	var own, said, linked, notices int // words outside its menus; those of them that are not notices, headings or links
	for _, b := range l.blocks {
		inFrame := b.within(menu, pageHeader, pageFooter, popup) && !b.within(article)
		if inFrame || l.inClutter(b) || strings.HasPrefix(b.text, "©") {
			continue
		}
		own += b.words
		linked += b.linked
		if isNotice(b.text) {
			notices++
		} else if !isHeading(b.node) {
			said += b.words - b.linked
		}
	}
	switch {
	case s.atOnce, l.root.words == 0:
		return true
	case own > noticeWords, l.root.prose > frameProse:
		return false
	case s.redirect != "":
		return true
	case said > 0:
		return s.scripted && notices > 0 && s.emptyStage && said < besideNoticeWords
	case linked >= sentenceWords && notices == 0: // It is a list of links.
		return false
	}
	return len(s.frames) > 0 || s.scripted && (notices > 0 || s.emptyStage || s.needsScripts)
}

// targets gives the web addresses that a signpost leads to.
func (s signs) targets(base *url.URL) (addresses []string) {
	places := s.frames
	if s.redirect != "" {
		places = []string{s.redirect}
	}
	for _, place := range places {
		if target := resolve(base, place); target != nil && strings.HasPrefix(target.Scheme, "http") {
			addresses = append(addresses, target.String())
		}
	}
	return addresses
}
