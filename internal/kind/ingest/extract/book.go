package extract

import (
	"regexp"
	"strings"
	"sync"

	"github.com/longrein/longrein/internal/files/archive"
	"github.com/longrein/longrein/internal/office"
)

const bookContainer = "META-INF/container.xml"

// book reads an EPUB's chapters, in their order.
func book(file *archive.Archive) office.Document {
	name := file.Need(file.XML(bookContainer).Find("rootfile").Attr("full-path"))
	root := file.XML(name)
	chapters, locked := map[string]string{}, map[string]bool{}
	for item := range root.Child("manifest").Elements("item") {
		if strings.Contains(item.Attr("media-type"), "html") {
			chapters[item.Attr("id")] = archive.Resolve(name, item.Attr("href"))
		}
	}
	// Books that are free to read list their fonts here.
	for _, cipher := range file.XML("META-INF/encryption.xml").All("CipherReference") {
		locked[archive.Resolve("/", cipher.Attr("URI"))] = true
	}
	doc := office.Document{Title: root.Child("metadata").Find("title").Text()}
	for entry := range root.Child("spine").Elements("itemref") {
		chapter, isText := chapters[entry.Attr("idref")]
		if !isText {
			continue
		}
		if locked[chapter] {
			file.Fail(archive.ErrEncrypted)
		}
		doc.Pages = append(doc.Pages, htmlText(raiseNotes(asHTML(file.Text(file.Need(chapter)))), ""))
	}
	return doc
}

var emptyElement = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`<([a-zA-Z][\w:-]*)(\s[^<>]*)?/>`) })

// asHTML closes XHTML's empty elements. To an HTML parser, all that follows <title/> is the title.
func asHTML(xhtml string) string {
	return strings.ReplaceAll(emptyElement().ReplaceAllString(xhtml, "<$1$2></$1>"), "></br>", ">")
}

var noteMark = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`<a\s[^<>]*noteref[^<>]*>[^<>]*</a>`) })

// raiseNotes does what a book leaves to its styles. Without it, "40" with note 1 reads as "401".
func raiseNotes(page string) string { return noteMark().ReplaceAllString(page, "<sup>$0</sup>") }
