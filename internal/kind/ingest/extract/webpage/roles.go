package webpage

import (
	"slices"
	"strings"
	"sync"

	"golang.org/x/net/html"
)

// role is what an element is for, by its tag or by the names that its author gave it.
type role int

const (
	menu role = iota // These four are what HTML itself calls so.
	pageHeader
	pageFooter
	popup
	mainPart
	article
	aside
	form
	control
	figure
	quote
	folded
	panel
	listed
	namedMenu
	namedHeader
	namedFooter
	namedAside
	namedContent
	namedText
	reply
	comment // a reply that is called that
	related
	sharing
	advert
	signup
	byline
	author
	caption
	product
	review
	card
	filter
	hero
	offstage
	roleCount
)

var tagRoles = sync.OnceValue(func() map[string]role {
	return index(map[role]string{
		menu:       "nav navigation menu menubar search",
		pageHeader: "header banner",
		pageFooter: "footer contentinfo",
		popup:      "dialog alertdialog",
		mainPart:   "main",
		article:    "article",
		aside:      "aside complementary",
		form:       "form",
		control:    "button label select",
		figure:     "figure figcaption",
		quote:      "blockquote",
		folded:     "details",
		panel:      "tabpanel",
		listed:     "li dl",
	})
})

var nameRoles = sync.OnceValue(func() map[string]role {
	return index(map[role]string{
		popup:        "modal popup cookie cookies consent gdpr drawer lightbox popover tooltip onetrust minicart",
		control:      "btn button buttons actions controls toolbar tools vote",
		folded:       "faq faqs accordion tab tabs collapse collapsible toggle",
		namedMenu:    "nav navbar navigation menu submenu megamenu breadcrumb breadcrumbs pagination pager toc skip dropdown prev next",
		namedHeader:  "header masthead topbar announcement",
		namedFooter:  "footer copyright legal disclaimer disclosure colophon",
		namedAside:   "sidebar aside rail side",
		namedContent: "content main article entry story blog page",
		namedText:    "body text prose markdown richtext rich rte wysiwyg description desc excerpt summary",
		reply:        "reply replies answer answers message discussion thread topic",
		comment:      "comment comments commentlist",
		related:      "related recommended recommendations recommendation similar popular trending recent latest more upsell recirc outbrain taboola",
		sharing:      "share sharing social follow like likes reactions print",
		advert:       "ad ads advert advertisement sponsor sponsored promo promotion banner cta",
		signup:       "newsletter subscribe subscription signup login signin register respond form feedback contact",
		byline:       "byline bio meta date time published tags tag category categories signature user profile",
		author:       "author username nickname poster creator",
		caption:      "caption credit credits gallery image photo video media",
		product:      "product products price specs specifications features details",
		review:       "review reviews testimonial testimonials rating",
		card:         "card cards tile teaser item grid carousel slider slide swiper",
		filter:       "filter filters facet facets sort search cart",
		hero:         "hero intro lead title headline subtitle",
		offstage:     "hidden hide sr visually mobile offscreen noscript",
	})
})

func index(words map[role]string) map[string]role {
	roles := map[string]role{}
	for r, list := range words {
		for word := range strings.FieldsSeq(list) {
			roles[word] = r
		}
	}
	return roles
}

// roleSet has a bit for each role.
type roleSet uint64

func (s roleSet) has(r role) bool { return s&(1<<r) != 0 }

func rolesOf(n *html.Node) (set roleSet) {
	if n.Type != html.ElementNode || is(n, "html", "body") {
		return 0
	}
	for _, tag := range []string{n.Data, attr(n, "role")} {
		if r, ok := tagRoles()[tag]; ok {
			set |= 1 << r
		}
	}
	titled := titleOf(n)
	for _, name := range names(n) {
		if r, ok := nameRoles()[name]; ok && (r == comment || r == related || !slices.Contains(titled, name)) {
			set |= 1 << r
		}
	}
	if set.has(author) {
		set |= 1 << byline
	}
	if set.has(comment) {
		set |= 1 << reply
	}
	if keyword(n, "aria-hidden") == "true" || is(n, "noscript") {
		set |= 1 << offstage
	}
	return set
}

// titleOf gives the words of the heading that an element with an id is, or starts with.
// A manual makes ids of them, so that its section on cookies is named as a notice about cookies would be.
func titleOf(n *html.Node) []string {
	if !hasAttr(n, "id") {
		return nil
	}
	heading := n
	if !isHeading(n) && n.FirstChild != nil {
		heading = n.FirstChild
		if !isHeading(heading) {
			heading = after(heading)
		}
	}
	if !isHeading(heading) {
		return nil
	}
	title, _ := short(heading)
	words := appendNames(nil, title)
	if !slices.Equal(words, appendNames(nil, attr(n, "id"))) {
		return nil
	}
	return words
}

// clutterWords are those of a site's own furniture, in English. The other clues hold in any language.
var clutterWords = sync.OnceValue(func() map[string]role {
	return index(map[role]string{
		popup:       "cookie cookies consent privacy browser javascript",
		namedFooter: "copyright reserved terms policy affiliate commission disclaimer",
		reply:       "comment comments reply replies posts joined",
		related:     "related recommended similar popular trending recent latest also more next previous viewed",
		sharing:     "share facebook twitter linkedin pinterest instagram follow whatsapp",
		advert:      "advertisement sponsored ad",
		signup:      "subscribe newsletter sign login log register inbox email account submit",
		byline:      "author published updated posted written min ago tags",
		caption:     "photo photograph image getty credit reuters ap",
		filter:      "cart filter sort checkout wishlist compare quantity",
	})
})
