package evidence

import (
	"fmt"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
)

const manual = `# Lighthouse

A service that watches the harbour.

## Installing

Download the archive, and unpack it anywhere.

## Network

### Ports

The daemon listens on 8443 by default.

### Proxies

Set ` + "`upstreamProxy`" + ` if the daemon is behind one.

## Backups

The daemon copies its database every night.
`

func TestResearchCitesTheBestPassage(t *testing.T) {
	eachDatabase(t, func(t *testing.T, s *space) {
		pdf := file("report.pdf", "Revenue rose.\n# of staff: 12\nCosts fell in winter.", 0)
		pdf.PageStarts = []int{0, 14, 14}
		web, report, song := s.accept(page(guide, manual, 0)), s.accept(pdf), s.accept(track(1, "Low Tide")...)

		b := s.compile(ask("Which port does the daemon listen on?", web, report))
		best := b.Passages[0]
		same(t, "best", []any{best.Heading, *best.URL, best.Text},
			[]any{"Lighthouse > Network > Ports", guide, "## Network\n\n### Ports\n\nThe daemon listens on 8443 by default."})
		has(t, b.Text, fmt.Sprintf("## [1] `%s`, under `Lighthouse > Network > Ports`\n\n> ## Network\n>\n> ### Ports\n>\n"+
			"> The daemon listens on 8443 by default.\n\nSource version %s, bytes %d-%d\n", guide, best.VersionID, strings.Index(manual, "## Net"), best.EndByte))
		same(t, "only what matches", []any{len(b.Passages), len(b.Documents), b.Readiness, len(b.Gaps)}, "[3 1 ready 0]")
		same(t, "compiled again", encode(s.compile(ask(b.Question, web, report))), encode(b))

		b = s.compile(ask("cost in winter", web, report))
		has(t, b.Text, "## [1] `report.pdf`, page 3\n\n> # of staff: 12\n")
		same(t, "a heading counts for all below it", len(s.compile(ask("network", web)).Passages), 2)

		b = s.compile(ask("What is the release date?", web, song))
		same(t, "music", []any{b.Passages[0].Text, b.Readiness, b.Gaps[0].Status}, []any{track(1)[1].Text, "partial", "partial"})
	})
}

func TestResearchSaysWhenNothingMatches(t *testing.T) {
	eachDatabase(t, func(t *testing.T, s *space) {
		b := s.compile(ask("What is the price of a ticket?", s.accept(page(guide, manual, 0))))
		has(t, b.Text, "No passage matches")
		has(t, encode(b), `"documents":[],"passages":[]`)
		same(t, "readiness", []any{b.Readiness, b.MissingTopics}, "[partial [page_text]]")
		has(t, s.compile(ask("port", s.accept())).Text, "no text to search")
		has(t, s.compile(within(1000, ask("port", s.accept(page(guide+strings.Repeat("/x", 1000), manual, 0))))).Text, "Raise max_characters")
	})
}

func TestWordsOfOneCharacter(t *testing.T) {
	eachDatabase(t, func(t *testing.T, s *space) {
		id := s.accept(file("cat", "猫喜欢吃鱼。", 0), file("dog", "狗喜欢吃骨头。", 0))
		b := s.compile(ask("猫吃什么？", id))
		same(t, "passages", []any{len(b.Passages), b.Passages[0].Title}, "[1 cat]")
		has(t, s.compile(ask("马吃什么？", id)).Text, "No passage matches")
	})
}

func TestRankingIsBM25(t *testing.T) {
	eachDatabase(t, func(t *testing.T, s *space) {
		var found []Finding
		for i, text := range []string{
			"gull " + strings.Repeat("sand ", 30), "gull rock rock", "gull gull rock", "gull rock rock", "tern rock rock", "rock", "gull tern rock",
		} {
			found = append(found, file(fmt.Sprint(i), text, 0))
		}
		var order []string
		for _, p := range s.compile(ask("gull tern", s.accept(found...))).Passages {
			order = append(order, p.Title)
		}
		// Both terms, the rarer, a repeat of the other, then short before long. 3 repeats 1, and 5 has neither.
		same(t, "order", order, "[6 4 2 1 0]")
	})
}

func TestResearchFillsEveryBudget(t *testing.T) {
	eachDatabase(t, func(t *testing.T, s *space) {
		// The answer lies beyond the first page that is read, and after more matches than are kept.
		text := prose(1, maxPage+chunkSize) + "\n\n## Last\n\nThe 😀 harbour has a foghorn."
		id := s.accept(page(guide, text, 0), file(strings.Repeat("😀", 100), strings.Repeat("harbour 😀 ", 2000), 0))
		for _, budget := range []int{1000, 2500, 12000, 32000} {
			b := s.compile(within(budget, ask("harbour foghorn "+strings.Repeat("😀", 2000), id)))
			has(t, b.Passages[0].Text, "foghorn")
			if b.TextCharacters < budget-700 {
				t.Errorf("only %d of %d is used", b.TextCharacters, budget)
			}
		}
		same(t, "the default", encode(s.compile(ask("harbour", id))), encode(s.compile(within(12000, ask("harbour", id)))))
	})
}

func TestRowsAreQuotedUnderTheirTablesHead(t *testing.T) {
	eachDatabase(t, func(t *testing.T, s *space) {
		text := "| Buoy | Depth |\n|---|---|\n" + strings.Repeat("| red | 12 |\n", 500) + "| yellow | 40 |\n"
		b := s.compile(api.BriefRequest{RequestID: s.accept(page(guide, text, 0)), Purpose: api.PurposeResearch, Question: "yellow"})
		has(t, b.Text, "\n\n> | Buoy | Depth |\n> |---|---|\n> | red | 12 |\n")
		has(t, b.Text, "> | yellow | 40 |\n")
	})
}

func TestSmallBudgetQuotesTheSentencesThatMatter(t *testing.T) {
	s := open(t, "")
	for _, c := range []struct{ question, filler, answer string }{
		{"When was the lighthouse built?", "Gulls nest along the northern cliffs in spring. ", "They built the lighthouse in 1874. "},
		{"Когда построили маяк?", "Чайки весной гнездятся на северных скалах. ", "Маяк был построен здесь в 1874 году. "},
		{"متى بنيت المنارة؟", "تعشش النوارس على الصخور الشمالية في الربيع. ", "بُنيت منارة الميناء القديم في سنة 1874. "},
		{"प्रकाशस्तंभ कब बना?", "बसंत में समुद्री पक्षी चट्टानों पर रहते हैं। ", "यह पुराना प्रकाशस्तंभ 1874 में बना था। "},
		{"灯塔是什么时候建的？", "海鸥春天在北边的悬崖上筑巢。", "这座灯塔建于1874年。"},
		{"ประภาคารสร้างเมื่อใด", "นกนางนวลทำรังบนหน้าผาทางเหนือ ", "ประภาคารนี้สร้างขึ้นในปี 1874 "},
	} {
		filler := strings.Repeat(c.filler, 1300/len(c.filler))
		b := s.compile(within(1000, ask(c.question, s.accept(file("notes", filler+c.answer+filler, 0)))))
		has(t, b.Passages[0].Text, strings.TrimSpace(c.answer))
	}
}

func TestRowThatIsQuotedAloneKeepsItsHead(t *testing.T) {
	s, rows := open(t, ""), strings.Repeat("| red. It is. | 12 |\n", 60)
	for _, end := range []string{"\n", "\r\n", "\r"} {
		text := "Buoys:\n| Buoy | Depth |\n|---|---|\n" + rows + "| yellow | 40 |\n" + rows
		b := s.compile(within(1000, ask("yellow", s.accept(file("buoys", strings.ReplaceAll(text, "\n", end), 0)))))
		has(t, b.Text, "\n\n> | Buoy | Depth |\n> |---|---|\n> | red. It is. | 12 |\n")
		has(t, b.Text, "> | yellow | 40 |\n")
	}
}
