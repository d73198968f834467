//go:build linux

package e2e

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

// withFiles writes chart.png and paper.pdf, and returns each in base64.
func (u *user) withFiles() (chart, paper string) {
	var picture bytes.Buffer
	_ = png.Encode(&picture, image.NewGray(image.Rect(0, 0, 2, 2)))
	const document = "%PDF-1.4\n%%EOF\n"
	testkit.WriteFile(u, u.file("chart.png"), picture.String())
	testkit.WriteFile(u, u.file("paper.pdf"), document)
	return base64.StdEncoding.EncodeToString(picture.Bytes()), base64.StdEncoding.EncodeToString([]byte(document))
}

func TestFilesAndSchemasGoAsEachProviderTakesThem(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	p := u.withProviders()
	chart, paper := u.withFiles()
	const closed = `{"type":"object","properties":{"label":{"type":"string"}},"required":["label"],"additionalProperties":false}`
	const open = `{"type":"object","properties":{"label":{"type":"string"}},"required":["label"]}`
	asURL := `{"image_url":{"url":"data:image/png;base64,` + chart + `"},"type":"image_url"}`
	for provider, wants := range map[string][]string{
		"anthropic": {
			`{"source":{"data":"` + chart + `","media_type":"image/png","type":"base64"},"type":"image"}`,
			`{"source":{"data":"` + paper + `","media_type":"application/pdf","type":"base64"},"type":"document"}`,
			`"output_config":{"format":{"schema":` + closed + `,"type":"json_schema"}}`,
		},
		"openai": {
			asURL, `{"file":{"file_data":"data:application/pdf;base64,` + paper + `","filename":"paper.pdf"},"type":"file"}`,
			`"response_format":{"json_schema":{"name":"answer","schema":` + closed + `,"strict":true},"type":"json_schema"}`,
		},
		"gemini": {asURL, `"url":"data:application/pdf;base64,` + paper, `"schema":` + open},
		"ollama": {`"images":["` + chart + `"]`, `"format":` + open},
	} {
		command := []string{"prompt", script(provider, `@say {"label": "a"}`), "-p", provider, "--wait", "--schema", labelSchema, "--attach", "chart.png", "--attach", "paper.pdf"}
		if provider == "ollama" {
			u.contains(u.exits(1, command...).stderr, "--attach: paper.pdf is application/pdf, which ollama does not take")
			command = command[:len(command)-2]
		}
		u.equal("the answer", u.run(command...), `{"label": "a"}`)
		u.contains(p.Calls(provider)[0].Body, wants...)
	}
	shown := u.run("list", "--json")
	u.contains(shown, `"name":"chart.png"`)
	u.lacks(shown, chart)
}

func TestAnswerThatDoesNotFitIsAskedForOnceMore(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	p := u.withProviders()
	u.equal("the second answer alone", u.run("prompt", script("@spoil 1", `@say {"label": "a"}`), "--schema", labelSchema, "--wait"), `{"label": "a"}`)
	got := u.exits(3, "prompt", `@say {"label": 7}`, "--schema", labelSchema, "--wait", "-o", "answer", "--retries", "3")
	u.contains(got.stderr, "invalid_answer", "/properties/label")
	u.equal("calls, and a file", fmt.Sprint(len(p.Calls(": 7")), testkit.Exists(u.file("answer"))), "2 false")
}

func TestEachTakesAnyFileThatCanBeRead(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	p := u.withProviders()
	chart, paper := u.withFiles()
	const source = "<script>let x</script>\n<template><p>Kept</p></template>\n"
	u.shell(`printf 'Gr\374\337e aus K\366ln, sch\366ne Gr\374\337e' > old.txt`)
	testkit.WriteFile(t, u.file("page.html"), "<html><body><p>Just <b>words</b>.</p><script>track()</script></body></html>")
	testkit.WriteFile(t, u.file("part.vue"), source)
	got := u.exits(0, "prompt", "P:", "--wait", "-q", "--out", "out", "--each", "old.txt", "page.html", "part.vue", "chart.png", "paper.pdf")
	u.equal("ids", len(strings.Fields(got.stdout)), 5)
	u.contains(got.stderr, "old.txt", "windows-1252")
	var bodies string
	for _, call := range p.Requests("stream") {
		bodies += call.Body + call.Prompt
	}
	u.contains(bodies, "P:\n\nGrüße aus Köln", "P:\n\nJust words.", "P:\n\n"+strings.TrimSpace(source), chart, paper)
	u.lacks(bodies, "track()")
	u.equal("the files", u.shell("ls out | xargs"), "chart.png.txt old.txt.txt page.html.txt paper.pdf.txt part.vue.txt")
}

func TestEachIsAGroupThatResumes(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newUser(t, db)
		p := u.withProviders()
		u.shell(`for f in a b c d; do echo "@say $f" > $f; done`)
		each := []string{"prompt", "@linger", "--by", "2d", "--name", "all", "--max-cost", "5", "-q", "--out", "out", "--each", "a", "b", "c", "d"}
		first := u.run(each...)
		batch := u.awaitBatch(p, 0)
		u.equal("a repeat while they are live", u.run(each...), first)
		cancelled := make(chan outcome, 1)
		go func() { cancelled <- u.try("cancel", "all") }()
		testkit.Until(u, "the batch is being cancelled", func() bool { return p.Batches()[0].Cancels > 0 })
		u.contains(u.exits(0, each...).stderr, "4 resumed")

		p.End(batch.ID, testkit.BatchHalfAnswered)
		testkit.Receive(u, "the cancel to return", cancelled)
		p.End(u.awaitBatch(p, 1).ID, testkit.BatchAnswered)
		u.reaches("all", api.Completed)
		u.equal("the batches, and the files", fmt.Sprint(batchSizes(p), u.shell("cat out/*")), "[4 2]abcd")
		u.contains(u.run("results", "all"), "file,answer,status,error,cost_usd\na,a,completed,,0\n")
		u.contains(u.exits(0, each...).stderr, "0 new, 4 from before")
		u.eachAnsweredOnce(p, 4)
	})
}

// The first release gave each file a lone task, and sent a page with its markup.
func TestEachHonoursTheKeysOfTheFirstRelease(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	p := u.withProviders()
	u.run("list")
	released := func(file, text string) string {
		testkit.WriteFile(t, u.file(file), text)
		in := api.PromptInput{Prompt: "P:\n\n" + text, Via: api.ViaBatch, OutputPath: u.file("out")}
		key := fmt.Sprintf("each:%x", sha256.Sum256(testkit.Must(json.Marshal([]any{"", u.project, file, in}))))
		in.OutputPath = u.file("out/" + file + ".txt")
		req := requestOf(api.KindPrompt, in)
		req.IdempotencyKey = key
		return u.accepts(req)
	}
	page := released("page.html", "<html><body><p>Words</p></body></html>\n@instant")
	u.reaches(page, api.Completed)
	stopped := released("late", "@linger\n@say paid")
	batch := u.awaitBatch(p, 1)
	cancelled := make(chan outcome, 1)
	go func() { cancelled <- u.try("cancel", stopped) }()
	testkit.Until(u, "the batch is being cancelled", func() bool { return p.Batches()[1].Cancels > 0 })

	ids := strings.Fields(u.run("prompt", "P:", "--via", "batch", "-q", "--out", "out", "--each", "page.html", "late"))
	u.equal("the page's task", ids[0], page[:8])
	p.End(batch.ID, testkit.BatchAnswered)
	testkit.Receive(u, "the cancel to return", cancelled)
	u.reaches(ids[1], api.Completed)
	u.equal("the answer that came after the stop, and the batches", fmt.Sprint(u.read("out/late.txt"), batchSizes(p)), "paid[1 1]")
}
