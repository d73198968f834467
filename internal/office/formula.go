package office

import (
	"cmp"
	"strings"

	"github.com/longrein/longrein/internal/text/markup"
)

// formula writes an equation on one line, with signs for what position says.
func formula(n *node) string {
	if n == nil {
		return ""
	}
	part := func(name string) string { return formula(n.Child(name)) }
	script := func(sign, name string) string {
		if text := part(name); text != "" {
			return sign + markup.Term(text)
		}
		return ""
	}
	// sign gives a character that is set, even to nothing, or else the usual one.
	sign := func(name, usual string) string {
		if set := n.Child(n.Name+"Pr", name); set != nil {
			return set.Attr("val")
		}
		return usual
	}
	switch n.Name {
	case "del":
		return ""
	case "f":
		return " " + markup.Term(part("num")) + "/" + markup.Term(part("den")) + " "
	case "sSup", "sSub", "sSubSup":
		return part("e") + script("_", "sub") + script("^", "sup") + " "
	case "sPre":
		return script("_", "sub") + script("^", "sup") + " " + part("e")
	case "limLow":
		return part("e") + script("_", "lim") + " "
	case "nary":
		return sign("chr", "∫") + script("_", "sub") + script("^", "sup") + " " + part("e")
	case "rad":
		if degree := cmp.Or(part("deg"), "2"); degree != "2" {
			return markup.Term(part("e")) + "^(1/" + degree + ")"
		}
		return "sqrt(" + part("e") + ")"
	case "func":
		return part("fName") + " " + part("e")
	case "acc":
		return part("e") + sign("chr", "\u0302")
	case "d":
		return sign("begChr", "(") + terms(n, "e", sign("sepChr", "|")) + sign("endChr", ")")
	case "m":
		return terms(n, "mr", "; ")
	case "mr":
		return terms(n, "e", ", ")
	case "eqArr":
		return terms(n, "e", "; ")
	}
	return markup.Line(terms(n, "", ""))
}

func terms(n *node, name, separator string) string {
	var texts []string
	for child := range n.Elements(name) {
		if child.Name == "r" {
			texts = append(texts, child.Child("t").Text())
		} else {
			texts = append(texts, formula(child))
		}
	}
	return strings.Join(texts, separator)
}
