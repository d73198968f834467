// Package office reads Word, PowerPoint and Excel files as Markdown. It gives what a reader
// would see: tracked changes as accepted, numbers in their formats, and nothing that is hidden.
//
// A reader's faults are its archive's: see [archive.Archive.Err].
package office

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/longrein/longrein/internal/files/archive"
	"github.com/longrein/longrein/internal/text/markup"
	"github.com/longrein/longrein/internal/text/xmltree"
)

// Document is what a file says.
type Document struct {
	Title string
	// Pages holds the text: that of each slide, or else all of it.
	Pages    []string
	Warnings []string
}

type node = xmltree.Node

// part is a part of a file, with its references to others.
type part struct {
	file *archive.Archive
	name string
	refs map[string]reference // by id
}

type reference struct {
	kind   string // the last word of its type
	target string // as it is written
}

func openPart(file *archive.Archive, name string) part {
	p := part{file: file, name: name, refs: map[string]reference{}}
	dir, base := path.Split(name)
	for ref := range file.XML(dir + "_rels/" + base + ".rels").Elements("Relationship") {
		p.refs[ref.Attr("Id")] = reference{kind: path.Base(ref.Attr("Type")), target: ref.Attr("Target")}
	}
	return p
}

// MainPart names the part that a file starts from, such as "/word/document.xml", or is "".
func MainPart(file *archive.Archive) string {
	return openPart(file, "/").ofKind("officeDocument").name
}

func title(file *archive.Archive) string {
	return openPart(file, "/").ofKind("core-properties").root().Child("title").Text()
}

// root is nil for the part that stands for none.
func (p part) root() *node {
	if p.name == "" {
		return nil
	}
	return p.file.XML(p.name)
}

func (p part) byID(id string) part {
	ref, ok := p.refs[id]
	if !ok {
		return part{file: p.file}
	}
	return openPart(p.file, archive.Resolve(p.name, ref.target))
}

// ofKind is for a kind of which a part has at most one.
func (p part) ofKind(kind string) part {
	for id, ref := range p.refs {
		if ref.kind == kind {
			return p.byID(id)
		}
	}
	return part{file: p.file}
}

// address gives the target of the link that an element makes.
func (p part) address(n *node) string {
	if ref := p.refs[referenceID(n)]; ref.kind == "hyperlink" {
		return ref.target
	}
	return ""
}

// referenceID tells r:id from the plain id that an element may also have.
func referenceID(n *node) string {
	if n == nil {
		return ""
	}
	for _, attr := range n.Attrs {
		if attr.Name.Local == "id" && strings.HasSuffix(attr.Name.Space, "relationships") {
			return attr.Value
		}
	}
	return ""
}

// val gives the value of a property.
func val(properties *node, name string) string { return properties.Child(name).Attr("val") }

// isOn reads a property that is on by being there, unless it says otherwise.
func isOn(property *node) bool { return property != nil && !isNo(property.Attr("val")) }

func isNo(value string) bool { return slices.Contains([]string{"0", "false", "off"}, value) }

func isYes(value string) bool { return value != "" && !isNo(value) }

// number gives otherwise for what is no number.
func number(text string, otherwise int) int {
	n, err := strconv.Atoi(text)
	if err != nil {
		return otherwise
	}
	return n
}

func shiftOf(alignment string) markup.Shift {
	switch alignment {
	case "superscript":
		return markup.Raised
	case "subscript":
		return markup.Lowered
	}
	return markup.Level
}

// leftOut words a warning, if anything was hidden.
func leftOut(what string, count int) []string {
	if count == 0 {
		return nil
	}
	return []string{"Hidden " + what + " were left out: " + strconv.Itoa(count) + "."}
}
