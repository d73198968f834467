package webpage

import (
	_ "embed"
	"encoding/json"
	"math"
	"sync"
)

// treesJSON is written by TestFit, from pages of the benchmark WCXB (Murrough Foley, CC BY 4.0). It holds only numbers.
//
//go:embed trees.json
var treesJSON []byte

// forest is a set of small decision trees. Each asks a few questions of a block's
// clues, and adds its answer to the odds that the block is content.
type forest []tree

// tree is stored level by level. Question i is whether clue Clue[i] is over Over[i].
// No leads to 2i+1 and yes to 2i+2, and the places past the last question are the answers.
type tree struct {
	Clue   []int     `json:"clue"`
	Over   []float32 `json:"over"`
	Answer []float32 `json:"answer"`
}

var fitted = sync.OnceValue(func() (f forest) {
	if err := json.Unmarshal(treesJSON, &f); err != nil {
		panic(err)
	}
	return f
})

func (t *tree) answer(c clues) float64 {
	i := 0
	for i < len(t.Clue) {
		next := 2*i + 1
		if c[t.Clue[i]] > t.Over[i] {
			next++
		}
		i = next
	}
	return float64(t.Answer[i-len(t.Clue)])
}

// chance is how likely a block is to be content.
func (f forest) chance(c clues) float64 {
	var odds float64
	for i := range f {
		odds += f[i].answer(c)
	}
	return logistic(odds)
}

func logistic(odds float64) float64 { return 1 / (1 + math.Exp(-odds)) }
