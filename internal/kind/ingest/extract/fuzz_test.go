package extract

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/longrein/longrein/internal/testkit"
)

// These call what a reader process does, in which a panic would only fail the source. Any input may be refused.

const fuzzedAddress = "https://example.com/a/page"

func checkText(t *testing.T, doc Document) {
	t.Helper()
	if !utf8.ValidString(doc.Text) || strings.ContainsFunc(doc.Text, func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }) {
		t.Errorf("the text is %q", doc.Text)
	}
}

func FuzzWebPage(f *testing.F) {
	for _, seed := range []string{
		`<title>A | B</title><nav><a href="/">Home</a></nav><article><h1>A</h1><p>One <b>two</b> <a href="../b">three</a><sup>4</sup></p></article>`,
		`<table><tr><th colspan="2">A<tr><td rowspan="0">b<td><ol start="-3" reversed><li value="9">c<ul><li>d</ul></ol></table><dl><dt>e<dd>f</dl>`,
		`<style>.a>b:not(.c),#d[e="f"]{display:none}@media print{p{color:red}}</style><p class="a" style="font-size:0"><b>g</b><pre class="language-go"><span class="ln">1</span>h</pre>`,
		`<math><mfrac><mi>a</mi><msubsup><mn>1</mn><mn>2</mn></msubsup></mfrac><mroot/><mtable><mtr><mtd>b</mtd></mtr></mtable><mfenced separators=""><mi>c</mi></mfenced></math>`,
		`<div role="tablist"><button role="tab" aria-controls="a">A</button></div><div id="a" role="tabpanel" hidden>b</div><template shadowrootmode="open"><slot>c</slot></template>`,
		`<meta http-equiv="refresh" content="0;url=b"><script type="application/ld+json">{"@type":"Article","datePublished":"2026-03-04"}</script><frameset><frame src="c">`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, page string) {
		data := []byte(strings.ToValidUTF8(page, ""))
		doc, _ := article(data, fuzzedAddress)
		checkText(t, doc)
		checkText(t, words(data))
	})
}

func FuzzFeed(f *testing.F) {
	f.Add(`<feed><title>Log</title><entry><title type="html">A &amp;amp; B</title><link href="/a"/><updated>2026-03-04</updated><content type="xhtml"><div><h1>Why</h1></div></content></entry></feed>`)
	f.Add(`<rss><channel><item><title>Q&A&nbsp;</title><description>Ask…</description><content:encoded><![CDATA[<p>Ask now.</p>]]></content:encoded></item></channel></rss>`)
	f.Fuzz(func(t *testing.T, text string) {
		doc, _ := feed(strings.ToValidUTF8(text, ""), fuzzedAddress)
		checkText(t, doc)
	})
}

func FuzzJSONAndNotebooks(f *testing.F) {
	f.Add(`{"a": {"id": 1.50, "parts": [{"b": null}, {"b": "\u001b[0m"}]}, "": []}` + "\n[[]]")
	f.Add(`{"nbformat": 4, "cells": [{"cell_type": "code", "source": ["a\n"], "outputs": [{"text": "4"}, {"data": {"text/html": "<table><tr><td>1"}}, {"ename": "E", "traceback": ["b"]}]}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		doc, _ := jsonText(strings.ToValidUTF8(text, ""))
		checkText(t, doc)
	})
}

func FuzzBook(f *testing.F) {
	f.Add(`<package><metadata><title>A</title></metadata><manifest><item id="a" href="a.xhtml#b" media-type="application/xhtml+xml"/></manifest><spine><itemref idref="a"/></spine></package>`,
		`<html><head><title/></head><body><h1>One</h1><a href="a.xhtml">Two</a></body></html>`)
	f.Fuzz(func(t *testing.T, contents, chapter string) {
		doc, _ := unpack(testkit.Zip(bookContainer, `<container><rootfile full-path="all.opf"/></container>`, "all.opf", contents, "a.xhtml", chapter), "")
		checkText(t, doc)
	})
}
