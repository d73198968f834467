package pdf

import (
	"math"

	"github.com/klippa-app/go-pdfium/enums"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/structs"

	"github.com/longrein/longrein/internal/kind/ingest/extract/pdf/layout"
)

// The library keeps a handle for each object and each point of a path that it gives out. A
// page that has too many, such as a map, is laid out by the places of its glyphs alone.
const (
	mostHandlesInPage = 20_000
	mostHandlesInFile = 600_000
	mostPoints        = 2_000 // in one path
)

// thickestRule is in points.
const thickestRule = 3.5

type matrix = structs.FPDF_FS_MATRIX

// surveyor gathers a page's drawing.
type surveyor struct {
	*file
	layout.Drawing
	handles int // that it may still take
}

func (f *file) drawing(page requests.Page) layout.Drawing {
	allowed := min(mostHandlesInPage, mostHandlesInFile-f.handlesTaken)
	s := surveyor{file: f, handles: allowed}
	count := optional(f.engine.FPDFPage_CountObjects(&requests.FPDFPage_CountObjects{Page: page})).Count
	for i := 0; i < count && count <= allowed && s.handles > 0; i++ {
		s.object(optional(f.engine.FPDFPage_GetObject(&requests.FPDFPage_GetObject{Page: page, Index: i})).PageObject, nil)
	}
	f.handlesTaken += allowed - s.handles
	if s.handles <= 0 {
		return layout.Drawing{}
	}
	return s.Drawing
}

// object takes the matrices of the groups that it is in, from the innermost.
func (s *surveyor) object(object references.FPDF_PAGEOBJECT, groups []matrix) {
	s.handles--
	switch optional(s.engine.FPDFPageObj_GetType(&requests.FPDFPageObj_GetType{PageObject: object})).Type {
	case enums.FPDF_PAGEOBJ_TEXT:
		if box := s.bounds(object, groups); box.Right-box.Left < 0.01 {
			s.Spaces = append(s.Spaces, box)
		}
	case enums.FPDF_PAGEOBJ_PATH:
		s.path(object, groups)
	case enums.FPDF_PAGEOBJ_FORM:
		groups = s.within(object, groups)
		count := optional(s.engine.FPDFFormObj_CountObjects(&requests.FPDFFormObj_CountObjects{PageObject: object})).Count
		for i := 0; i < count && s.handles > 0; i++ {
			s.object(optional(s.engine.FPDFFormObj_GetObject(&requests.FPDFFormObj_GetObject{PageObject: object, Index: uint64(i)})).PageObject, groups)
		}
	default:
	}
}

func (s *surveyor) within(object references.FPDF_PAGEOBJECT, groups []matrix) []matrix {
	own := optional(s.engine.FPDFPageObj_GetMatrix(&requests.FPDFPageObj_GetMatrix{PageObject: object})).Matrix
	return append([]matrix{own}, groups...)
}

func (s *surveyor) bounds(object references.FPDF_PAGEOBJECT, groups []matrix) layout.Box {
	b := optional(s.engine.FPDFPageObj_GetBounds(&requests.FPDFPageObj_GetBounds{PageObject: object}))
	return onPage(b.Left, b.Bottom, groups).With(onPage(b.Right, b.Top, groups))
}

// onPage gives a point as a box of no size.
func onPage(x, y float32, matrices []matrix) layout.Box {
	for _, m := range matrices {
		x, y = m.A*x+m.C*y+m.E, m.B*x+m.D*y+m.F
	}
	return layout.Box{Left: float64(x), Right: float64(x), Bottom: float64(y), Top: float64(y)}
}

// path finds rules: the straight strokes of an outline, and the filled shapes that are thin.
func (s *surveyor) path(object references.FPDF_PAGEOBJECT, groups []matrix) {
	if s.addRule(s.bounds(object, groups), thickestRule) {
		return
	}
	count := optional(s.engine.FPDFPath_CountSegments(&requests.FPDFPath_CountSegments{PageObject: object})).Count
	if count > mostPoints {
		return
	}
	s.handles -= count
	stroked := optional(s.engine.FPDFPath_GetDrawMode(&requests.FPDFPath_GetDrawMode{PageObject: object})).Stroke
	matrices := s.within(object, groups)
	var pen, shape layout.Box
	for i := range count {
		segment := optional(s.engine.FPDFPath_GetPathSegment(&requests.FPDFPath_GetPathSegment{PageObject: object, Index: i})).PathSegment
		at := optional(s.engine.FPDFPathSegment_GetPoint(&requests.FPDFPathSegment_GetPoint{PathSegment: segment}))
		point := onPage(at.X, at.Y, matrices)
		switch kind := optional(s.engine.FPDFPathSegment_GetType(&requests.FPDFPathSegment_GetType{PathSegment: segment})).Type; {
		case kind == enums.FPDF_SEGMENT_MOVETO:
			s.addRule(shape, thickestRule)
			shape = point
		case kind == enums.FPDF_SEGMENT_LINETO && stroked:
			s.addRule(pen.With(point), 0.5)
		case !stroked:
			shape = shape.With(point)
		}
		pen = point
	}
	s.addRule(shape, thickestRule)
}

// addRule reports whether a box is thin enough to be one. A dot is passed over.
func (s *surveyor) addRule(box layout.Box, thickest float64) bool {
	width, height := box.Right-box.Left, box.Top-box.Bottom
	thin := math.Min(width, height) <= thickest
	if thin && math.Max(width, height) > thickestRule {
		s.Rules = append(s.Rules, box)
	}
	return thin
}
