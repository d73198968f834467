// Package xmltree reads XML into a tree. A nil [Node] is an element that is absent,
// and has no children, attributes or text.
package xmltree

import (
	"encoding/xml"
	"errors"
	"html"
	"io"
	"iter"
	"strings"
)

// maxDepth is far more than documents have, and bounds the recursion of those who walk the tree.
const maxDepth = 500

// Node is an element or, if it has no name, a piece of text.
type Node struct {
	Name     string // without its namespace
	Space    string
	Attrs    []xml.Attr
	Children []*Node
	Data     string // the text
}

// Parse gives the root element of a text that is UTF-8 already, whatever it declares.
// It takes HTML's entities and a bare ampersand, as feeds have them, and expands no others.
func Parse(text string) (*Node, error) { return Stream(strings.NewReader(text), "", nil) }

// Stream is [Parse] for a text whose tree would be too large. It gives each element
// with a name to take, until that fails, and leaves those out of the tree.
func Stream(text io.Reader, name string, take func(*Node) error) (*Node, error) {
	decoder := xml.NewDecoder(text)
	decoder.Strict, decoder.Entity = false, xml.HTMLEntity
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	open := []*Node{{}}
	for len(open) <= maxDepth {
		token, err := decoder.Token()
		if err != nil {
			return nil, err
		}
		parent := open[len(open)-1]
		switch token := token.(type) {
		case xml.StartElement:
			open = append(open, &Node{Name: token.Name.Local, Space: token.Name.Space, Attrs: token.Attr})
		case xml.CharData:
			parent.Children = append(parent.Children, &Node{Data: string(token)})
		case xml.EndElement:
			open = open[:len(open)-1]
			if len(open) == 1 {
				return parent, nil
			}
			if outer := open[len(open)-1]; parent.Name != name {
				outer.Children = append(outer.Children, parent)
			} else if err := take(parent); err != nil {
				return nil, err
			}
		}
	}
	return nil, errors.New("the XML is nested too deeply")
}

// Elements gives the children that are elements, with one name or, for "", with any.
func (n *Node) Elements(name string) iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		if n == nil {
			return
		}
		for _, child := range n.Children {
			if child.Name != "" && (name == "" || child.Name == name) && !yield(child) {
				return
			}
		}
	}
}

// Child follows a path of names, by the first child with each.
func (n *Node) Child(path ...string) *Node {
	if len(path) == 0 {
		return n
	}
	for child := range n.Elements(path[0]) {
		return child.Child(path[1:]...)
	}
	return nil
}

// All gives the elements with a name at any depth, but none that is inside another of them.
func (n *Node) All(name string) (found []*Node) {
	for child := range n.Elements("") {
		if child.Name == name {
			found = append(found, child)
		} else {
			found = append(found, child.All(name)...)
		}
	}
	return found
}

// Find gives the first of [Node.All].
func (n *Node) Find(name string) *Node {
	for child := range n.Elements("") {
		if child.Name == name {
			return child
		}
		if found := child.Find(name); found != nil {
			return found
		}
	}
	return nil
}

// Attr gives the attribute with a name, in any namespace.
func (n *Node) Attr(name string) string {
	if n == nil {
		return ""
	}
	for _, attr := range n.Attrs {
		if attr.Name.Local == name {
			return attr.Value
		}
	}
	return ""
}

// Text gives all the text inside.
func (n *Node) Text() string {
	if n == nil {
		return ""
	}
	var text strings.Builder
	text.WriteString(n.Data)
	for _, child := range n.Children {
		text.WriteString(child.Text())
	}
	return text.String()
}

// InnerXML writes out what an element holds, with no namespaces.
func (n *Node) InnerXML() string {
	var out strings.Builder
	for _, child := range n.Children {
		if child.Name == "" {
			out.WriteString(html.EscapeString(child.Data))
			continue
		}
		out.WriteString("<" + child.Name)
		for _, attr := range child.Attrs {
			out.WriteString(" " + attr.Name.Local + `="` + html.EscapeString(attr.Value) + `"`)
		}
		if len(child.Children) == 0 {
			out.WriteString("/>")
		} else {
			out.WriteString(">" + child.InnerXML() + "</" + child.Name + ">")
		}
	}
	return out.String()
}
