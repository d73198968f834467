package extract

import (
	"cmp"
	"html"
	"net/url"
	"strings"

	"github.com/longrein/longrein/internal/text/markup"
	"github.com/longrein/longrein/internal/text/xmltree"
)

// feed reads RSS of any version, and Atom. Each entry is a section.
func feed(text, address string) (Document, error) {
	root, err := xmltree.Parse(text)
	if err != nil {
		return Document{}, err
	}
	channel := cmp.Or(root.Child("channel"), root)
	entries := append(root.All("item"), root.All("entry")...)
	if len(entries) == 0 && channel.Child("title") == nil {
		return Document{}, errUnreadable
	}
	doc := Document{Title: feedTitle(channel)}
	var out markup.Blocks
	out.Add(markup.Heading(1, doc.Title), feedText(cmp.Or(channel.Child("description"), channel.Child("subtitle")), address))
	for _, entry := range entries {
		link := entryLink(entry, address)
		author := cmp.Or(entry.Child("author", "name"), entry.Child("creator"), entry.Child("author"))
		date := cmp.Or(entry.Child("pubDate"), entry.Child("published"), entry.Child("date"), entry.Child("updated"))
		out.Add(markup.Heading(2, cmp.Or(feedTitle(entry), "Untitled")), joinSome(", ", date.Text(), author.Text(), markup.Link("", link)))

		base := cmp.Or(link, address)
		body := cmp.Or(feedText(entry.Child("encoded"), base), feedText(entry.Child("content"), base))
		summary := feedText(cmp.Or(entry.Child("description"), entry.Child("summary"), entry.Find("description")), base)
		// A summary is mostly the start of the body, cut short.
		if start := markup.Line(summary); strings.Contains(markup.Line(body), start[:len(start)*3/4]) && body != "" {
			summary = ""
		}
		out.Add(underHeading(summary), underHeading(body))
	}
	doc.Text = clean(out.String())
	return doc, nil
}

func joinSome(separator string, texts ...string) string {
	var some []string
	for _, text := range texts {
		if line := markup.Line(text); line != "" {
			some = append(some, line)
		}
	}
	return strings.Join(some, separator)
}

// feedTitle reads a title of RSS as text, though many escape it twice.
func feedTitle(n *xmltree.Node) string {
	title := n.Child("title")
	if strings.Contains(title.Attr("type"), "html") {
		return markup.Line(feedText(title, ""))
	}
	return markup.Line(html.UnescapeString(title.Text()))
}

// feedText reads what RSS always gives as HTML, and Atom if it says so.
func feedText(n *xmltree.Node, address string) string {
	switch {
	case n == nil:
		return ""
	case n.Child("") != nil:
		return htmlText(asHTML(n.InnerXML()), address)
	case strings.HasSuffix(n.Space, "/Atom") && !strings.Contains(n.Attr("type"), "html"):
		return strings.TrimSpace(n.Text())
	}
	return htmlText(n.Text(), address)
}

func entryLink(entry *xmltree.Node, address string) string {
	for link := range entry.Elements("link") {
		target, err := url.Parse(strings.TrimSpace(cmp.Or(link.Attr("href"), link.Text())))
		if err != nil || cmp.Or(link.Attr("rel"), "alternate") != "alternate" {
			continue
		}
		if base, err := url.Parse(address); err == nil && base.IsAbs() {
			target = base.ResolveReference(target)
		}
		return target.String()
	}
	return entry.Child("enclosure").Attr("url")
}

// underHeading keeps an entry's own headings inside its section.
func underHeading(text string) string {
	lines := strings.Split(text, "\n")
	var inCode bool
	for i, line := range lines {
		if strings.HasPrefix(line, "```") {
			inCode = !inCode
		}
		if marks, title, _ := strings.Cut(line, " "); !inCode && marks != "" && strings.Trim(marks, "#") == "" {
			lines[i] = markup.Heading(len(marks)+2, title)
		}
	}
	return strings.Join(lines, "\n")
}
