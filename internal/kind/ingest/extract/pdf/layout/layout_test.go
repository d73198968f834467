package layout

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// byLine draws a picture of a page from left to right and then down, in a font of fixed width.
func byLine(picture string) (glyphs []Glyph) {
	for row, text := range strings.Split(picture, "\n") {
		for column, r := range []rune(text) {
			x, y := float64(column)*6, 700-float64(row)*12
			glyphs = append(glyphs, Glyph{Text: string(r), Box: Box{x, y - 2, x + 6, y + 8}, X: x, Y: y, Size: 10})
		}
	}
	return glyphs
}

// byColumn draws all that is left of a column first.
func byColumn(picture string, column float64) []Glyph {
	glyphs := byLine(picture)
	slices.SortStableFunc(glyphs, func(a, b Glyph) int { return cmp.Compare(int(min(a.X/6/column, 1)), int(min(b.X/6/column, 1))) })
	return glyphs
}

// stretched draws one wide space for each run of them.
func stretched(picture string) []Glyph {
	return slices.CompactFunc(byLine(picture), func(a, b Glyph) bool { return a.Text == " " && b.Text == " " })
}

func TestPage(t *testing.T) {
	const columns = `The old pump, which leaks,    The new pump is sound and
must be replaced before       needs no work at all for
the winter begins.            another ten years.`
	const inTurn = "The old pump, which leaks,\nmust be replaced before\nthe winter begins.\n\nThe new pump is sound and\nneeds no work at all for\nanother ten years."
	const accounts = "Item      Debit   Credit\nFuse         40\nRefund                75"
	const table = "| Item | Debit | Credit |\n|---|---|---|\n| Fuse | 40 |  |\n| Refund |  | 75 |"
	const wide = "This line runs right across the whole page, above or below."
	for name, tt := range map[string]struct {
		glyphs []Glyph
		want   string
	}{
		"columns drawn line by line": {byLine(columns), inTurn},
		"columns drawn in turn":      {byColumn(columns, 28), inTurn},
		"columns between other text": {byLine(wide + "\n" + columns + "\n\nThe end."), wide + "\n\n" + inTurn + "\n\nThe end."},
		"columns with no full stop": {
			byLine("the pump is old and    the well is dry and\nit has to go soon      it has to be filled\nor else                at once"),
			"the pump is old and\nit has to go soon\nor else\n\nthe well is dry and\nit has to be filled\nat once",
		},
		"two lists are no table":          {byColumn("Apple       Melon\nCherry      Pear\nFig         Plum", 10), "Apple\nCherry\nFig\n\nMelon\nPear\nPlum"},
		"a table drawn line by line":      {byLine(accounts), table},
		"a table drawn column by column":  {byColumn(accounts, 8), table},
		"a table between short lines":     {byLine("Costs\n" + accounts + "\n\nPaid."), "Costs\n\n" + table + "\n\nPaid."},
		"a table of phrases is no prose":  {byLine("oil the latch      once a month\nclean the sump     twice a year"), "| oil the latch | once a month |\n|---|---|\n| clean the sump | twice a year |"},
		"a cell that wraps":               {byLine("Part    Fault      Days\nValve   It leaks   2\n        at night\nLatch   Sticks     1"), "| Part | Fault | Days |\n|---|---|---|\n| Valve | It leaks at night | 2 |\n| Latch | Sticks | 1 |"},
		"values printed on a form later":  {byColumn("Name:      North well\nTown:      Northport", 9), "Name: North well\nTown: Northport"},
		"a list is no table":              {byLine("1.   Close it\n2.   Drain it\n•    Wait"), "1. Close it\n2. Drain it\n- Wait"},
		"a stretched line is no table":    {stretched("one  two  six  ten\nfor  the  old  man"), "one two six ten\nfor the old man"},
		"a narrow justified column":       {stretched("it is an old\nand     worn\nbut     good\npump."), "it is an old\nand worn\nbut good\npump."},
		"sides that take turns":           {byLine("Dear all\nat the well\n                  Yours\n                  truly"), "Dear all\nat the well\n\nYours\ntruly"},
		"a number in right-to-left text":  {byLine("םימ 25.5 שי"), "יש 25.5 מים"},
		"a Latin name in such text":       {byLine("םימה (Pump Two) תבאשמ"), "משאבת (Pump Two) המים"},
		"such a phrase in a Latin text":   {byLine("It says םלוע םולש on the door"), "It says שלום עולם on the door"},
		"a page with nothing but a space": {byLine(" "), ""},
	} {
		if got := Markdown([][]Block{Page(tt.glyphs, Drawing{})})[0]; got != tt.want {
			t.Errorf("%s: got\n%s", name, got)
		}
	}
}

// ruled draws a picture in which "|" is a rule down, "=" one across and "+" both.
func ruled(picture string) (glyphs []Glyph, drawing Drawing) {
	for _, g := range byLine(picture) {
		if g.Text == "|" || g.Text == "+" {
			drawing.Rules = append(drawing.Rules, Box{g.middle(), g.Y - 3, g.middle(), g.Y + 9})
		}
		if g.Text == "=" || g.Text == "+" {
			drawing.Rules = append(drawing.Rules, Box{g.Left, g.Y + 3, g.Right, g.Y + 3})
		}
		if !strings.ContainsAny(g.Text, "|=+") {
			glyphs = append(glyphs, g)
		}
	}
	return glyphs, drawing
}

func TestRuledTables(t *testing.T) {
	for name, tt := range map[string]struct{ picture, want string }{
		"cells that touch, and merged ones": {`Flows
+=====+=========+
|Well |Flow     |
|     +====+====+
|     |2024|2025|
+=====+====+====+
|North|    |   9|
+=====+====+====+
The end.`, "Flows\n\n| Well | Flow | Flow |\n|---|---|---|\n| Well | 2024 | 2025 |\n| North |  | 9 |\n\nThe end."},
		"rows with no rule between them": {`+======+=====+
| Item | Sum |
+======+=====+
| Fuse |  40 |
| Seal |  75 |
+======+=====+`, "| Item | Sum |\n|---|---|\n| Fuse | 40 |\n| Seal | 75 |"},
		"a frame is no table": {"+======+\n| Mind |\n| it   |\n+======+", "Mind\nit"},
	} {
		if got := Markdown([][]Block{Page(ruled(tt.picture))})[0]; got != tt.want {
			t.Errorf("%s: got\n%s", name, got)
		}
	}
}

func TestAPageOnItsSide(t *testing.T) {
	glyphs := byLine("Item   Cost\nFuse     40")
	for i, g := range glyphs {
		glyphs[i].Angle, glyphs[i].X, glyphs[i].Y, glyphs[i].Box = 90, -g.Y, g.X, Box{-g.Top, g.Left, -g.Bottom, g.Right}
	}
	if got := Page(glyphs, Drawing{}); len(got) != 1 || got[0].Text != "| Item | Cost |\n|---|---|\n| Fuse | 40 |" {
		t.Errorf("got %+v", got)
	}
}

func TestNoLetterIsLostOrRepeated(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var glyphs []Glyph
		for range rapid.IntRange(0, 40).Draw(t, "words") {
			x, y := float64(rapid.IntRange(0, 20).Draw(t, "x"))*9, float64(rapid.IntRange(0, 30).Draw(t, "y"))*4
			size := rapid.SampledFrom([]float64{6, 10, 10, 30}).Draw(t, "size")
			for _, r := range rapid.StringOfN(rapid.RuneFrom([]rune("aaaQ7ש .-•:(\u0301")), 1, 6, -1).Draw(t, "word") {
				glyphs = append(glyphs, Glyph{Text: string(r), Box: Box{x, y, x + size/2, y + size}, X: x, Y: y, Size: size})
				x += size / 2
			}
		}
		var drawing Drawing
		for range rapid.IntRange(0, 10).Draw(t, "rules") {
			at, from := float64(rapid.IntRange(0, 30).Draw(t, "at"))*4+2, float64(rapid.IntRange(0, 3).Draw(t, "from"))*9
			to := from + rapid.SampledFrom([]float64{5, 60, 200}).Draw(t, "length")
			drawing.Rules = append(drawing.Rules, rapid.SampledFrom([]Box{{at, from, at, to}, {from, at, to, at}}).Draw(t, "rule"))
		}
		var drawn string
		for _, g := range glyphs {
			drawn += g.Text
		}
		got := Markdown([][]Block{Page(glyphs, drawing)})[0]
		for _, letter := range []string{"Q", "7", "ש"} {
			// Only a merged cell is repeated.
			if more := strings.Count(got, letter) - strings.Count(drawn, letter); more < 0 || more > 0 && len(drawing.Rules) == 0 {
				t.Fatalf("%q became %q", drawn, got)
			}
		}
	})
}
