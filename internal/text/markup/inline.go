package markup

import (
	"net/url"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Shift is where text stands on its line.
type Shift int8

// The shifts.
const (
	Level Shift = iota
	Raised
	Lowered
)

// Style is that part of a text's look which has a meaning.
type Style struct {
	Shift  Shift
	Struck bool
	Link   string
}

// Inline gathers the text of a paragraph. Its zero value is ready.
type Inline struct{ runs []*run }

type run struct {
	Style
	text strings.Builder
}

// Add appends text. Pieces of one style are one, however they were split.
func (in *Inline) Add(text string, style Style) {
	if text == "" {
		return
	}
	if len(in.runs) == 0 || in.runs[len(in.runs)-1].Style != style {
		in.runs = append(in.runs, &run{Style: style})
	}
	in.runs[len(in.runs)-1].text.WriteString(text)
}

func (in *Inline) String() string {
	in.joinFractions()
	var out, linked strings.Builder
	for i, r := range in.runs {
		before, after, last := "", "", i+1 == len(in.runs)
		if i > 0 {
			before = in.runs[i-1].text.String()
		}
		if !last && in.runs[i+1].Shift == Level {
			after = in.runs[i+1].text.String()
		}
		linked.WriteString(around(r.text.String(), func(text string) string { return r.write(before, text, after) }))
		if last || in.runs[i+1].Link != r.Link {
			out.WriteString(around(linked.String(), func(text string) string { return Link(text, r.Link) }))
			linked.Reset()
		}
	}
	return strings.TrimSpace(out.String())
}

// joinFractions levels a fraction that is typed as a raised number, a slash and a lowered number.
func (in *Inline) joinFractions() {
	for i := 0; i+2 < len(in.runs); i++ {
		above, slash, below := in.runs[i], in.runs[i+1].text.String(), in.runs[i+2]
		if above.Shift != Raised || below.Shift != Lowered || slash != "/" && slash != "⁄" {
			continue
		}
		text := Term(above.text.String())
		if i > 0 && strings.TrimRightFunc(in.runs[i-1].text.String(), unicode.IsDigit) != in.runs[i-1].text.String() {
			text = " " + text // 1 1/2 is not 11/2.
		}
		above.set(text)
		below.set(around(below.text.String(), Term))
	}
}

func (r *run) set(text string) {
	r.Shift = Level
	r.text.Reset()
	r.text.WriteString(text)
}

// around changes a text but for the spaces at its ends.
func around(text string, change func(string) string) string {
	core := strings.TrimSpace(text)
	if core == "" {
		return text
	}
	before, after, _ := strings.Cut(text, core)
	return before + change(core) + after
}

func (s Style) write(before, text, after string) string {
	base, _ := utf8.DecodeLastRuneInString(before)
	next, _ := utf8.DecodeRuneInString(after)
	switch {
	case !strings.ContainsFunc(text, isWordRune) && !strings.ContainsAny(text, "+-−"), text[0] == '[':
	case s.Shift == Raised && isSuffix(base, text):
	case s.Shift == Raised:
		text = "^" + term(text, next)
	case s.Shift == Lowered:
		text = "_" + term(text, next)
	}
	if s.Struck {
		return "~~" + text + "~~"
	}
	return text
}

// isSuffix finds a trade mark, and the raised end of 1st or 2ème.
func isSuffix(base rune, text string) bool {
	return text == "TM" || unicode.IsDigit(base) && slices.Contains([]string{"st", "nd", "rd", "th", "er", "re", "ère", "ème", "º", "ª"}, text)
}

// Term brackets a part of a formula, unless it is one number or one name.
func Term(text string) string { return term(text, ' ') }

// term also brackets a text that would run into what comes next.
func term(text string, next rune) string {
	unsigned := strings.TrimLeft(text, "-−+")
	number := strings.TrimFunc(unsigned, unicode.IsDigit) == "" && !unicode.IsDigit(next)
	word := strings.TrimFunc(unsigned, unicode.IsLetter) == "" && !isWordRune(next)
	if number || word {
		return text
	}
	return "(" + text + ")"
}

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// Link gives the text alone if it is the address, or if that leads to no page, file or person.
func Link(text, address string) string {
	target, err := url.Parse(strings.TrimSpace(address))
	if err != nil || address == "" || address[0] == '#' || !slices.Contains([]string{"", "http", "https", "ftp", "mailto", "tel"}, target.Scheme) {
		return text
	}
	target.User = nil
	address = strings.NewReplacer("(", "%28", ")", "%29", " ", "%20").Replace(target.String())
	if text == "" || strings.TrimSuffix(text, "/") == strings.TrimSuffix(address, "/") {
		return address
	}
	if "mailto:"+text == address {
		return text
	}
	return "[" + text + "](" + address + ")"
}

// Plain gives the text as it was added, with its indent.
func (in *Inline) Plain() string {
	var text strings.Builder
	for _, r := range in.runs {
		text.WriteString(r.text.String())
	}
	return text.String()
}
