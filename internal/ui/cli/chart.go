package cli

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
)

const (
	chartRows   = 8
	chartMargin = 6 // the scale on the left
	maxBarWidth = 4
)

func bandColour(band api.Band) colour {
	switch band {
	case api.BandVeryClean, api.BandClean:
		return green
	case api.BandAverage:
		return yellow
	}
	return red
}

// chart draws slots as bars from zero, in less than width columns, and marks the
// best one. A gap in the slots stays empty.
func (s *stream) chart(slots []api.Slot, best api.Slot, width int, zone *time.Location) []string {
	start, step := slots[0].Start, best.End.Sub(best.Start)
	n, room := int(slots[len(slots)-1].End.Sub(start)/step), max(width-chartMargin-1, 12)
	// When there are too many, slots share a bar, which shows the cleanest of them.
	share := (n + room - 1) / room
	step *= time.Duration(share)
	bars := make([]*api.Slot, (n+share-1)/share)
	top := 1.0
	for _, slot := range slots {
		if i := slot.Start.Sub(start) / step; bars[i] == nil || slot.Intensity < bars[i].Intensity {
			bars[i] = &slot
		}
		top = max(top, slot.Intensity)
	}
	top = math.Ceil(top/20) * 20
	barWidth, bestBar := min(room/len(bars), maxBarWidth), int(best.Start.Sub(start)/step)

	var lines []string
	eighths := []rune(" ▁▂▃▄▅▆▇█")
	for row := chartRows; row > 0; row-- {
		line := s.paint(dim, "     │")
		if row%2 == 0 {
			line = s.paint(dim, fmt.Sprintf("%4.0f ┤", top*float64(row)/chartRows))
		}
		for i, bar := range bars {
			fill := 0
			if bar != nil {
				fill = min(max(int(math.Round(bar.Intensity/top*chartRows*8)), 1)-(row-1)*8, 8)
			}
			switch block := strings.Repeat(string(eighths[max(fill, 0)]), barWidth); {
			case fill <= 0:
				line += block
			case i == bestBar:
				line += s.paint(cyan, block)
			default:
				line += s.paint(bandColour(bar.Band), block)
			}
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}

	axis, labels := timeAxis(start.In(zone), step/time.Duration(barWidth), len(bars)*barWidth)
	at := bestBar*barWidth + (barWidth-1)/2
	lines = append(lines, s.paint(dim, "   0 └"+string(axis[:at]))+s.paint(cyan, "▲")+s.paint(dim, string(axis[at+1:])))
	lines = append(lines, s.paint(dim, strings.Repeat(" ", chartMargin)+labels))
	mark, indent := "▲ cleanest", chartMargin+at
	if indent+len("^ cleanest") >= width {
		mark, indent = "cleanest ▲", max(indent-len("cleanest "), 0)
	}
	return append(lines, strings.Repeat(" ", indent)+s.paint(cyan, mark))
}

// timeAxis puts ticks on round hours of the clock, as close as their labels allow.
// Midnight is labelled with its day.
func timeAxis(start time.Time, perColumn time.Duration, columns int) (axis []rune, labels string) {
	const labelWidth = len("15:04 ")
	every := 24
	for _, hours := range []int{12, 6, 3, 2, 1} {
		if int(time.Duration(hours)*time.Hour/perColumn) > labelWidth {
			every = hours
		}
	}
	axis = []rune(strings.Repeat("─", columns))
	for t := start; int(t.Sub(start)/perColumn) < columns; t = t.Add(15 * time.Minute) {
		at := int(t.Sub(start) / perColumn)
		if t.Minute() != 0 || t.Hour()%every != 0 || at < len(labels) {
			continue
		}
		axis[at] = '┬'
		label := t.Format("15:04")
		if t.Hour() == 0 {
			label = t.Format("Mon")
		}
		if at == 0 || at+len(label) <= columns {
			labels += strings.Repeat(" ", at-len(labels)) + label + " "
		}
	}
	return axis, strings.TrimRight(labels, " ")
}
