package web

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	g "maragu.dev/gomponents"
)

// A diff has only parts of a file, so code is coloured a line at a time, by what most languages share.
// The libraries for this load all their languages when the program starts, which every command would pay for.

const keywords = `abstract|and|as|async|await|break|case|catch|class|const|continue|def|default|defer|del|do|done|elif|else|end|enum|esac|except|export|extends|` +
	`false|fi|final|finally|fn|for|from|fun|func|function|go|if|impl|implements|import|in|interface|is|lambda|let|match|mod|mut|new|nil|not|null|or|package|pass|` +
	`private|protected|pub|public|raise|range|return|select|self|static|struct|switch|then|this|throw|trait|true|try|type|use|val|var|void|while|with|yield|None|True|False`

// syntax is that of the languages whose comments begin in one way.
type syntax struct {
	languages string // their names and extensions
	tokens    func() *regexp.Regexp
}

var syntaxes = []syntax{
	newSyntax(`//.*|/\*.*?(?:\*/|$)`, "go js mjs cjs jsx javascript ts tsx typescript java kt kotlin scala swift c h cc cpp hpp cs rs rust php dart zig proto json jsonc css scss"),
	newSyntax(`(?:^|\s)#.*`, "py python rb ruby sh bash zsh shell pl r ex exs yml yaml toml tf makefile dockerfile"),
	newSyntax(`--.*`, "sql lua hs"),
}

func newSyntax(comment, languages string) syntax {
	return syntax{languages, sync.OnceValue(func() *regexp.Regexp {
		const quoted = `"(?:[^"\\\n]|\\.)*"|\B'(?:[^'\\\n]|\\.)*'|` + "`[^`\\n]*`"
		return regexp.MustCompile(`(?m)(` + comment + `)|(` + quoted + `)|\b(\d[\w.]*)|\b(` + keywords + `)\b`)
	})}
}

// highlight colours the code of a language, or of a file with this name. Any other text stays as it is.
func highlight(name, code string) g.Node {
	name = strings.ToLower(path.Base(name))
	name = name[strings.LastIndexByte(name, '.')+1:]
	found := slices.IndexFunc(syntaxes, func(s syntax) bool { return slices.Contains(strings.Fields(s.languages), name) })
	if found < 0 {
		return g.Text(visible(code))
	}
	var parts g.Group
	done := 0
	for _, at := range syntaxes[found].tokens().FindAllStringSubmatchIndex(code, -1) {
		for group, class := range []string{"comment", "string", "number", "keyword"} {
			if at[2+2*group] >= 0 {
				parts = append(parts, g.Text(visible(code[done:at[0]])), el("b."+class, code[at[0]:at[1]]))
			}
		}
		done = at[1]
	}
	return append(parts, g.Text(visible(code[done:])))
}
