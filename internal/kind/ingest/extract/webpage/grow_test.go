package webpage

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/longrein/longrein/internal/testkit"
)

// A forest is grown by gradient boosting.
const (
	treeCount = 250
	treeDepth = 6
	step      = 0.06
	caution   = 1.0   // the weight, in pages, that pulls each answer to zero
	clueShare = 0.12  // Each question tries only some of the clues, so that no tree leans on the same few.
	surePull  = 0.005 // An example that pulls less than this is left out of more trees.
	cutCount  = 32
)

// example is a block, and the share of its words that are content.
type example struct {
	clues           clues
	content, weight float64
}

// cutsOf gives the values that a question may compare a clue with.
func cutsOf(examples []example, clue int) (cuts []float32) {
	var values []float32
	for i := 0; i < len(examples); i += 23 {
		values = append(values, examples[i].clues[clue])
	}
	slices.Sort(values)
	for _, list := range [][]float32{values, slices.Compact(slices.Clone(values))} { // The second finds rare values.
		for i := range cutCount / 2 {
			cuts = append(cuts, rounded(list[i*len(list)/(cutCount/2)]))
		}
	}
	slices.Sort(cuts)
	return slices.Compact(cuts)
}

func rounded(value float32) float32 {
	return float32(testkit.Must(strconv.ParseFloat(strconv.FormatFloat(float64(value), 'g', 3, 32), 32)))
}

// pull is the slope and the curvature of the error of some examples.
type pull struct{ slope, curve float64 }

func (p pull) plus(other pull) pull  { return pull{p.slope + other.slope, p.curve + other.curve} }
func (p pull) minus(other pull) pull { return pull{p.slope - other.slope, p.curve - other.curve} }
func (p pull) gain() float64         { return p.slope * p.slope / (p.curve + caution) }

// row is an example as one tree sees it.
type row struct {
	bins []uint8 // for each clue, how many cuts it is over
	pull pull
}

type grower struct {
	cuts   [][]float32
	random *rand.Rand
}

func grow(examples []example) (f forest) {
	g := grower{random: rand.New(rand.NewPCG(1, 2))}
	for clue := range examples[0].clues {
		g.cuts = append(g.cuts, cutsOf(examples, clue))
	}
	bins, odds := make([][]uint8, len(examples)), make([]float64, len(examples))
	for i, e := range examples {
		bins[i] = g.binsOf(e.clues)
	}
	for range treeCount {
		var rows []row
		for i, e := range examples {
			chance := logistic(odds[i])
			slope, curve := e.weight*(e.content-chance), e.weight*chance*(1-chance)
			share := min(0.7, (math.Abs(slope)+curve)/surePull)
			if g.random.Float64() < share {
				rows = append(rows, row{bins[i], pull{slope / share, curve / share}})
			}
		}
		t := g.tree(rows)
		for i, e := range examples {
			odds[i] += t.answer(e.clues)
		}
		f = append(f, t)
	}
	return f
}

func (g grower) binsOf(c clues) []uint8 {
	bins := make([]uint8, len(c))
	for clue, value := range c {
		bin, _ := slices.BinarySearch(g.cuts[clue], value)
		bins[clue] = uint8(bin)
	}
	return bins
}

func (g grower) tree(rows []row) (t tree) {
	groups := [][]row{rows}
	for i := range 2<<treeDepth - 1 {
		var total pull
		for _, r := range groups[i] {
			total = total.plus(r.pull)
		}
		if i >= 1<<treeDepth-1 {
			t.Answer = append(t.Answer, float32(math.Round(1000*step*total.slope/(total.curve+caution))/1000))
			continue
		}
		clue, cut := g.bestQuestion(groups[i], total)
		t.Clue, t.Over = append(t.Clue, clue), append(t.Over, g.cuts[clue][cut])
		group, no := groups[i], 0
		for j, r := range group {
			if int(r.bins[clue]) <= cut {
				group[no], group[j] = r, group[no]
				no++
			}
		}
		groups = append(groups, group[:no], group[no:])
	}
	return t
}

func (g grower) bestQuestion(rows []row, total pull) (clue, cut int) {
	tried := g.random.Perm(len(g.cuts))[:int(clueShare*float64(len(g.cuts)))]
	sums := make([][cutCount + 1]pull, len(tried))
	for _, r := range rows {
		for i, clue := range tried {
			sums[i][r.bins[clue]] = sums[i][r.bins[clue]].plus(r.pull)
		}
	}
	best := -1.0
	for i, candidate := range tried {
		var no pull
		for j := range g.cuts[candidate] {
			no = no.plus(sums[i][j])
			if gain := no.gain() + total.minus(no).gain(); gain > best {
				best, clue, cut = gain, candidate, j
			}
		}
	}
	return clue, cut
}
