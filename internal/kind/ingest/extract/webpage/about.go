package webpage

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/itlightning/dateparse"
	"github.com/tidwall/gjson"
	"golang.org/x/net/html"

	"github.com/longrein/longrein/internal/text/markup"
)

// about is what a page says of itself, to programs.
type about struct {
	title, description string
	stated             string // the texts that it gives as those of its article, product or questions
	published          *time.Time
	// types are those of schema.org and Open Graph that it claims, in lower case.
	types map[string]bool
}

func describe(root *html.Node) about {
	a := about{types: map[string]bool{}}
	var texts []string
	stated := map[string]string{} // The first of each name counts.
	state := func(name, value string) { stated[name] = cmp.Or(stated[name], markup.Line(value)) }
	for n := range root.Descendants() {
		if kind := keyword(n, "itemtype"); kind != "" {
			a.types[kind[strings.LastIndexByte(kind, '/')+1:]] = true
		}
		if keyword(n, "itemprop") == "articlebody" {
			a.types["article"] = true
		}
		switch {
		case is(n, "title") && n.Namespace == "":
			state("<title>", textOf(n))
		case is(n, "meta"):
			for name := range strings.FieldsSeq(keyword(n, "property") + " " + keyword(n, "name") + " " + keyword(n, "itemprop")) {
				state(strings.ReplaceAll(name, ".", ":"), attr(n, "content"))
			}
		case is(n, "script") && keyword(n, "type") == "application/ld+json":
			for _, thing := range things(gjson.Parse(textOf(n))) {
				for _, kind := range thing.Get(`\@type`).Array() {
					a.types[strings.ToLower(kind.String())] = true
				}
				texts = append(texts, thing.Get("articleBody").String(), thing.Get("description").String(), thing.Get("mainEntity.#.acceptedAnswer.text").String())
				state("headline", html.UnescapeString(thing.Get("headline").String()))
				state("datepublished", thing.Get("datePublished").String())
			}
		}
	}
	a.types["og:"+strings.ToLower(stated["og:type"])] = true
	a.title = bestTitle(stated)
	a.stated = strings.Join(texts, " ")
	a.description = cmp.Or(stated["description"], stated["og:description"])
	a.published = dateOf(cmp.Or(stated["datepublished"], stated["article:published_time"], stated["dcterms:available"],
		stated["dcterms:created"], stated["dcterms:issued"], stated["parsely-pub-date"], stated["weibo:article:create_at"]))
	return a
}

// bestTitle prefers the titles that are meant for sharing, unless they only name the site, or lack a headline that <title> has.
func bestTitle(stated map[string]string) string {
	own, headline := stated["<title>"], stated["headline"]
	title := cmp.Or(stated["og:title"], stated["dc:title"], stated["twitter:title"], own, headline)
	lacksHeadline := !strings.Contains(title, headline) && strings.Contains(own, headline)
	if lacksHeadline || title == stated["og:site_name"] {
		return cmp.Or(own, title)
	}
	return title
}

// things lists what a block of JSON-LD describes.
func things(data gjson.Result) (list []gjson.Result) {
	for _, thing := range data.Array() {
		list = append(list, thing)
		list = append(list, thing.Get(`\@graph`).Array()...)
	}
	return list
}

// dateOf keeps out the zero dates and typing slips that pages have.
func dateOf(text string) *time.Time {
	t, err := dateparse.ParseAny(text)
	if err != nil || t.Year() <= 1000 || t.Year() >= 3000 {
		return nil
	}
	return new(t.UTC())
}

func (a about) claims(types ...string) bool {
	return slices.ContainsFunc(types, func(kind string) bool { return a.types[kind] })
}

func (a about) isArticle() bool {
	return a.claims("article", "og:article") || a.isReport()
}

// isReport is surer than isArticle, which forums claim too.
func (a about) isReport() bool {
	return a.claims("newsarticle", "blogposting", "reportagenewsarticle", "opinionnewsarticle", "analysisnewsarticle") && !a.isDiscussion()
}

func (a about) isDiscussion() bool {
	return a.claims("discussionforumposting", "qapage", "socialmediaposting")
}

// titleFor leaves out the site's name, where the page's main heading shows which part that is.
func (a about) titleFor(root *html.Node) string {
	var heading string
	if h1 := find(root, "h1"); h1 != nil {
		heading, _ = short(h1)
	}
	for _, separator := range []string{" | ", " - ", " – ", " — ", " · ", " :: "} {
		if heading != "" && strings.HasPrefix(a.title, heading+separator) {
			return heading
		}
	}
	return cmp.Or(a.title, heading)
}
