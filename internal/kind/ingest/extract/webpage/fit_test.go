package webpage

import (
	"bytes"
	"encoding/json"
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

var fit = flag.Bool("fit", false, "fit the trees to the recorded pages that are not held out, and rewrite trees.json")

// The trees are fitted by gradient boosting.
var (
	treeCount = 200
	treeDepth = 5
	step      = 0.07
	caution   = 0.5 // the weight, in pages, that pulls each answer to zero
	clueShare = 0.25
	rowShare = 0.5
	lengthPower = 1.0
)

const cutCount = 32

func TestFit(t *testing.T) {
	if !*fit {
		t.Skip("runs only with -fit")
	}
	var examples []example
	for _, s := range samples(t) {
		if !s.heldOut() {
			examples = append(examples, examplesOf(s, surveyOf(s))...)
		}
	}
	var lines [][]byte
	for _, fitted := range grow(examples) {
		lines = append(lines, testkit.Must(json.Marshal(fitted)))
	}
	if err := os.WriteFile("trees.json", slices.Concat([]byte("[\n"), bytes.Join(lines, []byte(",\n")), []byte("\n]\n")), 0o644); err != nil {
		t.Fatal(err)
	}
}

// example is a block, and the share of its words that are content.
type example struct {
	clues           clues
	content, weight float64
}

func surveyOf(s sample) *survey {
	root := testkit.Must(parse([]byte(s.HTML)))
	about := describe(root)
	view(root)
	return measure(root, about).survey()
}

// examplesOf weighs blocks by their words, so that every page counts about the same.
func examplesOf(s sample, page *survey) (examples []example) {
	var words []string
	starts := []int{0}
	for _, b := range page.blocks {
		words = append(words, scoredWords(b.text)...)
		starts = append(starts, len(words))
	}
	want := scoredWords(s.Content)
	matched := align(words, want)
	if sum(matched)*2 < len(want) { // The page does not show what is expected of it.
		return nil
	}
	for i, b := range page.blocks {
		own := matched[starts[i]:starts[i+1]]
		examples = append(examples, example{clues: page.clues(b), content: ratio(sum(own), len(own)), weight: math.Pow(float64(len(own)), lengthPower)/float64(len(want)+200)})
	}
	return examples
}

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}

// align marks with 1 the words of a page that the expected text has. It matches long runs first, and each word once.
func align(page, want []string) []int {
	matched, used := make([]int, len(page)), make([]int, len(want))
	for _, run := range []int{20, 8, 4, 2} {
		places := map[string][]int{}
		for j := 0; j+run <= len(want); j++ {
			key := strings.Join(want[j:j+run], " ")
			places[key] = append(places[key], j)
		}
		for i := 0; i+run <= len(page); i++ {
			for _, j := range places[strings.Join(page[i:i+run], " ")] {
				if sum(matched[i:i+run])+sum(used[j:j+run]) > 0 {
					continue
				}
				for k := 0; i+k < len(page) && j+k < len(want) && page[i+k] == want[j+k] && matched[i+k]+used[j+k] == 0; k++ {
					matched[i+k], used[j+k] = 1, 1
				}
			}
		}
	}
	return matched
}

// column is one clue of every example, as the number of cuts that it is over.
type column struct {
	cuts []float32
	bins []uint8
}

func columnOf(examples []example, clue int) (c column) {
	var values []float32
	for i := 0; i < len(examples); i += 7 {
		values = append(values, examples[i].clues[clue])
	}
	slices.Sort(values)
	for _, list := range [][]float32{values, slices.Compact(slices.Clone(values))} { // The second finds rare values.
		for i := range cutCount / 2 {
			c.cuts = append(c.cuts, rounded(float64(list[i*len(list)/(cutCount/2)])))
		}
	}
	slices.Sort(c.cuts)
	c.cuts = slices.Compact(c.cuts)
	for _, e := range examples {
		bin, _ := slices.BinarySearch(c.cuts, e.clues[clue])
		c.bins = append(c.bins, uint8(bin))
	}
	return c
}

func rounded(value float64) float32 {
	return float32(testkit.Must(strconv.ParseFloat(strconv.FormatFloat(value, 'g', 3, 64), 32)))
}

// pull is the slope and the curvature of the error of some examples.
type pull struct{ slope, curve float64 }

func (p pull) plus(other pull) pull { return pull{p.slope + other.slope, p.curve + other.curve} }
func (p pull) gain() float64        { return p.slope * p.slope / (p.curve + caution) }

func grow(examples []example) (f forest) {
	var columns []column
	for clue := range examples[0].clues {
		columns = append(columns, columnOf(examples, clue))
	}
	random := rand.New(rand.NewPCG(1, 2))
	odds, pulls := make([]float64, len(examples)), make([]pull, len(examples))
	for range treeCount {
		var rows []int
		for i, e := range examples {
			if random.Float64() < rowShare {
				chance := logistic(odds[i])
				pulls[i] = pull{e.weight * (e.content - chance), e.weight * chance * (1 - chance)}
				rows = append(rows, i)
			}
		}
		t := growTree(columns, pulls, rows, random)
		for i, e := range examples {
			odds[i] += t.answer(e.clues)
		}
		f = append(f, t)
	}
	return f
}

func growTree(columns []column, pulls []pull, rows []int, random *rand.Rand) (t tree) {
	groups := [][]int{rows}
	for i := 0; i < 2<<treeDepth-1; i++ {
		var total pull
		for _, row := range groups[i] {
			total = total.plus(pulls[row])
		}
		if i >= 1<<treeDepth-1 {
			t.Answer = append(t.Answer, float32(math.Round(1000*step*total.slope/(total.curve+caution))/1000))
			continue
		}
		clue, cut := bestQuestion(columns, pulls, groups[i], total, random)
		t.Clue, t.Over = append(t.Clue, clue), append(t.Over, columns[clue].cuts[cut])
		var no, yes []int
		for _, row := range groups[i] {
			if int(columns[clue].bins[row]) > cut {
				yes = append(yes, row)
			} else {
				no = append(no, row)
			}
		}
		groups = append(groups, no, yes)
	}
	return t
}

// bestQuestion tries only some of the clues, so that no tree leans on the same few.
func bestQuestion(columns []column, pulls []pull, rows []int, total pull, random *rand.Rand) (clue, cut int) {
	best := -1.0
	for i, c := range columns {
		if random.Float64() > clueShare {
			continue
		}
		var bins [cutCount + 1]pull
		for _, row := range rows {
			bins[c.bins[row]] = bins[c.bins[row]].plus(pulls[row])
		}
		var no pull
		for j := range c.cuts {
			no = no.plus(bins[j])
			if gain := no.gain() + (pull{total.slope - no.slope, total.curve - no.curve}).gain(); gain > best {
				best, clue, cut = gain, i, j
			}
		}
	}
	return clue, cut
}
