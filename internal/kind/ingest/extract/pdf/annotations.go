package pdf

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/klippa-app/go-pdfium/enums"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/structs"

	"github.com/longrein/longrein/internal/kind/ingest/extract/pdf/layout"
	"github.com/longrein/longrein/internal/text/markup"
)

// passwordField is the flag of a field that shows only dots.
const passwordField = 1 << 13

// annotate adds what lies over a page: its links, its form's answers, and text that was typed onto it.
func (f *file) annotate(page requests.Page, glyphs []layout.Glyph) []layout.Glyph {
	var typed []layout.Glyph
	for i := range optional(f.engine.FPDFPage_GetAnnotCount(&requests.FPDFPage_GetAnnotCount{Page: page})).Count {
		note := optional(f.engine.FPDFPage_GetAnnot(&requests.FPDFPage_GetAnnot{Page: page, Index: i})).Annotation
		box := boxOf(optional(f.engine.FPDFAnnot_GetRect(&requests.FPDFAnnot_GetRect{Annotation: note})).Rect)
		flags := optional(f.engine.FPDFAnnot_GetFlags(&requests.FPDFAnnot_GetFlags{Annotation: note})).Flags
		var text string
		switch kind := optional(f.engine.FPDFAnnot_GetSubtype(&requests.FPDFAnnot_GetSubtype{Annotation: note})).Subtype; {
		case flags&(enums.FPDF_ANNOT_FLAG_HIDDEN|enums.FPDF_ANNOT_FLAG_NOVIEW) != 0:
		case kind == enums.FPDF_ANNOT_SUBTYPE_LINK:
			link(glyphs, box, f.address(note))
		case kind == enums.FPDF_ANNOT_SUBTYPE_WIDGET:
			text = f.answer(note)
		case kind == enums.FPDF_ANNOT_SUBTYPE_FREETEXT:
			text = f.entry(note, "Contents")
		}
		_, _ = f.engine.FPDFPage_CloseAnnot(&requests.FPDFPage_CloseAnnot{Annotation: note}) // It only frees memory.
		if strings.TrimSpace(text) != "" {
			glyphs = slices.DeleteFunc(glyphs, func(g layout.Glyph) bool { return strings.Trim(g.Text, "_.…☐□") == "" && isIn(g, box) })
			typed = append(typed, typedIn(box, text))
		}
	}
	return append(glyphs, typed...)
}

func (f *file) entry(note references.FPDF_ANNOTATION, key string) string {
	return optional(f.engine.FPDFAnnot_GetStringValue(&requests.FPDFAnnot_GetStringValue{Annotation: note, Key: key})).Value
}

// isIn goes by a point low in the glyph, since the box of a link or a field may reach into the next line.
func isIn(g layout.Glyph, box layout.Box) bool {
	x, y := (g.Left+g.Right)/2, g.Y+g.Size/4
	if g.Angle != 0 {
		y = (g.Bottom + g.Top) / 2
	}
	return overlap(layout.Box{Left: x, Right: x, Bottom: y, Top: y}, box)
}

func link(glyphs []layout.Glyph, box layout.Box, address string) {
	for i := 0; i < len(glyphs) && address != ""; i++ {
		if isIn(glyphs[i], box) {
			glyphs[i].Link = address
		}
	}
}

func (f *file) address(note references.FPDF_ANNOTATION) string {
	target := optional(f.engine.FPDFAnnot_GetLink(&requests.FPDFAnnot_GetLink{Annotation: note})).Link
	action := optional(f.engine.FPDFLink_GetAction(&requests.FPDFLink_GetAction{Link: target})).Action
	if action == nil {
		return ""
	}
	address := optional(f.engine.FPDFAction_GetURIPath(&requests.FPDFAction_GetURIPath{Document: f.ref, Action: *action})).URIPath
	if address == nil {
		return ""
	}
	return *address
}

// typedIn places a text on the first line of its box.
func typedIn(box layout.Box, text string) layout.Glyph {
	const size = 10
	text = markup.Line(text)
	y := (box.Top+box.Bottom)/2 - size/3.0
	if box.Top-box.Bottom > 3*size {
		y = box.Top - 1.2*size
	}
	box.Right = min(box.Right, box.Left+float64(utf8.RuneCountInString(text))*size/2)
	return layout.Glyph{Text: text, Box: box, X: box.Left, Y: y, Size: size, Typed: true}
}

// answer gives what a field shows.
func (f *file) answer(field references.FPDF_ANNOTATION) string {
	form := f.openForm()
	switch optional(f.engine.FPDFAnnot_GetFormFieldType(&requests.FPDFAnnot_GetFormFieldType{FormHandle: form, Annotation: field})).FormFieldType {
	case enums.FPDF_FORMFIELD_TYPE_CHECKBOX, enums.FPDF_FORMFIELD_TYPE_RADIOBUTTON:
		state := cmp.Or(f.entry(field, "AS"), f.entry(field, "V"), "Off") // The first is the look that it has.
		return markup.Checkbox(state != "Off")
	case enums.FPDF_FORMFIELD_TYPE_COMBOBOX, enums.FPDF_FORMFIELD_TYPE_LISTBOX:
		if chosen := f.chosen(field); chosen != "" {
			return chosen
		}
	case enums.FPDF_FORMFIELD_TYPE_TEXTFIELD:
		if optional(f.engine.FPDFAnnot_GetFormFieldFlags(&requests.FPDFAnnot_GetFormFieldFlags{FormHandle: form, Annotation: field})).Flags&passwordField != 0 {
			return ""
		}
	case enums.FPDF_FORMFIELD_TYPE_PUSHBUTTON, enums.FPDF_FORMFIELD_TYPE_SIGNATURE:
		return ""
	default: // A tool that joins PDFs may keep a field, and lose the form that it belongs to.
		return f.entry(field, "V")
	}
	return optional(f.engine.FPDFAnnot_GetFormFieldValue(&requests.FPDFAnnot_GetFormFieldValue{FormHandle: form, Annotation: field})).FormFieldValue
}

// chosen gives the labels of a list's choices. Its value may be only a code.
func (f *file) chosen(field references.FPDF_ANNOTATION) string {
	var labels []string
	for i := range optional(f.engine.FPDFAnnot_GetOptionCount(&requests.FPDFAnnot_GetOptionCount{FormHandle: f.form, Annotation: field})).OptionCount {
		if optional(f.engine.FPDFAnnot_IsOptionSelected(&requests.FPDFAnnot_IsOptionSelected{FormHandle: f.form, Annotation: field, Index: i})).IsOptionSelected {
			labels = append(labels, optional(f.engine.FPDFAnnot_GetOptionLabel(&requests.FPDFAnnot_GetOptionLabel{FormHandle: f.form, Annotation: field, Index: i})).OptionLabel)
		}
	}
	return strings.Join(labels, ", ")
}

// openForm gives PDFium a viewer that does nothing. It runs none of the form's scripts.
func (f *file) openForm() references.FPDF_FORMHANDLE {
	if f.form != "" {
		return f.form
	}
	f.form = optional(f.engine.FPDFDOC_InitFormFillEnvironment(&requests.FPDFDOC_InitFormFillEnvironment{
		Document: f.ref,
		FormFillInfo: structs.FPDF_FORMFILLINFO{
			FFI_Invalidate:         func(references.FPDF_PAGE, float64, float64, float64, float64) {},
			FFI_SetCursor:          func(enums.FXCT) {},
			FFI_SetTimer:           func(int, func(int)) int { return 0 },
			FFI_KillTimer:          func(int) {},
			FFI_GetLocalTime:       func() structs.FPDF_SYSTEMTIME { return structs.FPDF_SYSTEMTIME{} },
			FFI_GetPage:            func(references.FPDF_DOCUMENT, int) *references.FPDF_PAGE { return nil },
			FFI_GetRotation:        func(references.FPDF_PAGE) enums.FPDF_PAGE_ROTATION { return enums.FPDF_PAGE_ROTATION_NONE },
			FFI_ExecuteNamedAction: func(string) {},
		},
	})).FormHandle
	return f.form
}
