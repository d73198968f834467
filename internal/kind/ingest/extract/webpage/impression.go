package webpage

// impression is the first guess at a page's content, summed in the ways that tell a block what its company is like.
type impression struct {
	*survey
	chances []float64
	// before has the likely words of all the blocks before each.
	before     []float64
	likelyPath map[uint64]float64
	// topic has, for each word, the sum of the chances of the blocks that have it.
	topic map[string]float64
	// sectionEnd has, for each block, the next heading after it.
	sectionEnd []int
	// core is the smallest box that has most of the likely words.
	core landmark
}

func (s *survey) impression(chances []float64) *impression {
	m := &impression{
		survey: s, chances: chances, before: make([]float64, len(s.blocks)+1),
		likelyPath: map[uint64]float64{}, topic: map[string]float64{}, sectionEnd: make([]int, len(s.blocks)),
	}
	for i, b := range s.blocks {
		likely := chances[i] * float64(b.words)
		m.before[i+1] = m.before[i] + likely
		m.likelyPath[b.path] += likely
		for _, word := range s.wordSets[i] {
			m.topic[word] += chances[i]
		}
	}
	end := len(s.blocks)
	for i := end - 1; i >= 0; i-- {
		m.sectionEnd[i] = end
		if s.blocks[i].headings > 0 {
			end = i
		}
	}
	core := s.root
	for _, b := range s.boxes {
		if m.likely(b) > 0.7*m.likely(s.root) {
			core = b
		}
	}
	m.core = s.landmark(core)
	return m
}

// likely gives how many of a box's words are likely to be content.
func (m *impression) likely(b *box) float64 { return m.before[b.first+b.blocks] - m.before[b.first] }

// mean gives the chance of a word in a range of blocks, which may go past either end of the page.
func (m *impression) mean(from, to int) float64 {
	from, to = max(0, from), min(len(m.blocks), to)
	return (m.before[to] - m.before[from]) / float64(max(1, m.upTo[to].words-m.upTo[from].words))
}

// clues appends to a block's own clues those that come from the first guess.
func (m *impression) clues(c clues, b *box) clues {
	i, all := b.first, m.likely(m.root)+1
	c.add(m.chances[i], all, all/float64(m.root.words), m.before[i]/all, 1-m.before[i+1]/all)
	for _, distance := range []int{1, 3, 10} {
		above, below := m.mean(i-distance, i), m.mean(i+1, i+1+distance)
		c.add(above, below, min(above, below))
	}
	sectionStart := 0
	if heading := m.heading[i]; heading != nil {
		sectionStart = heading.first
	}
	c.add(m.chances[sectionStart], m.mean(sectionStart, m.sectionEnd[i]), m.mean(i+1, m.sectionEnd[i]))
	c.add(m.likelyPath[b.path]/float64(m.byPath[b.path].words), m.likelyPath[b.path]/all)

	around := b
	for _, size := range []int{1, 15, 60, 250} {
		for around.words < b.words+size && around != m.root {
			around = around.parent
		}
		c.add(m.mean(around.first, around.first+around.blocks), m.likely(around)/all)
	}
	shared := m.core.shared[b.index]
	c.count(m.core.depth-shared.depth, b.depth-shared.depth)
	c.add(m.likely(m.core.box)/all, m.mean(m.core.first, m.core.first+m.core.blocks), m.mean(shared.first, shared.first+shared.blocks))

	var onTopic, long int
	for _, word := range m.wordSets[i] {
		if len(word) > 4 {
			long++
			if m.topic[word]-m.chances[i] > 0.7 {
				onTopic++
			}
		}
	}
	c.add(ratio(onTopic, long))
	return c
}
