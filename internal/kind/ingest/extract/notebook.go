package extract

import (
	"cmp"
	"regexp"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"github.com/longrein/longrein/internal/text/markup"
)

// inlinePicture finds the bytes of a picture that was pasted into a cell.
var inlinePicture = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`data:image/[\w+.-]+;base64,[\w+/=]+`) })

// notebook reads a Jupyter notebook: its prose, its code, and what the code printed.
func notebook(root gjson.Result) Document {
	language := cmp.Or(root.Get("metadata.language_info.name").Str, root.Get("metadata.kernelspec.language").Str)
	var out markup.Blocks
	for _, cell := range root.Get("cells").Array() {
		source := joined(cell.Get("source"))
		if cell.Get("cell_type").Str != "code" {
			out.Add(inlinePicture().ReplaceAllString(source, ""))
			continue
		}
		out.Add(markup.Code(language, source))
		for _, output := range cell.Get("outputs").Array() {
			out.Add(outputText(output))
		}
	}
	doc := readText(out.String())
	doc.MediaType = Notebook
	return doc
}

func outputText(output gjson.Result) string {
	data := output.Get("data").Map()
	page := joined(data[HTML])
	switch {
	case output.Get("ename").Exists():
		return markup.Code("output", output.Get("ename").Str+": "+output.Get("evalue").Str)
	case data[Markdown].Exists():
		return joined(data[Markdown])
	case data["text/latex"].Exists():
		return joined(data["text/latex"])
	case page != "":
		if text := htmlText(page, ""); text != "" {
			return text
		}
	}
	return markup.Code("output", clean(joined(output.Get("text"))+joined(data[Plain])))
}

// joined reads a text that is stored whole or as its lines.
func joined(value gjson.Result) string {
	var text strings.Builder
	for _, line := range value.Array() {
		text.WriteString(line.Str)
	}
	return text.String()
}
