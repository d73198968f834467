package cli

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/longrein/longrein/api"
)

func TestChart_FitsAndMarksTheLowestBar(t *testing.T) {
	start := time.Date(2026, 3, 2, 12, 0, 0, 0, time.UTC)
	for _, n := range []int{1, 5, 48, 144} {
		for _, width := range []int{30, 80, 200} {
			for _, best := range []int{0, n / 2, n - 1} {
				slots := make([]api.Slot, n)
				for i := range slots {
					from := start.Add(time.Duration(i) * 30 * time.Minute)
					slots[i] = api.Slot{Start: from, End: from.Add(30 * time.Minute), Intensity: 320}
				}
				slots[best].Intensity = 0
				lines := new(stream).chart(slots, slots[best], width, time.FixedZone("", 5*3600+1800))
				drawn := strings.Join(lines, "\n")
				if slices.ContainsFunc(lines, func(line string) bool { return ansi.StringWidth(line) >= width }) {
					t.Errorf("wider than %d columns:\n%s", width, drawn)
				}
				mark := slices.Index([]rune(lines[chartRows]), '▲')
				if mark != slices.Index([]rune(lines[len(lines)-1]), '▲') || []rune(lines[chartRows-1])[mark] != '▁' {
					t.Errorf("slot %d of %d is not the one marked:\n%s", best, n, drawn)
				}
			}
		}
	}
}
