package webpage

import "testing"

func TestWhatIsHidden(t *testing.T) {
	conversions{
		"stays out": {
			`<style>.old{display:none}</style><p>Seen<span hidden>a</span><span style="DISPLAY: none">b</span><span class="old">c</span><span class="d-none">d</span></p>` +
				`<template>e</template><script>f()</script><noscript>Please enable JavaScript.</noscript>`,
			"Seen",
		},
		"only on some screens":      {`<style>.wide{display:none}@media (min-width:9em){.wide{display:block}}</style><p class="wide">One</p><p class="hidden md:block">Two</p>`, "One\n\nTwo"},
		"only from listeners":       {`<p><span aria-hidden="true">Seen</span> for <span class="sr-only">$1.50</span><span aria-hidden="true">$150</span></p>`, "Seen for $1.50"},
		"in details":                {`<details><summary>Why?</summary><p>The moon.</p></details>`, "Why?\n\nThe moon."},
		"behind a button":           {`<h3><button aria-expanded="false">Why?</button></h3><div hidden>The moon.</div><p hidden="until-found">And the sun.</p>`, "### Why?\n\nThe moon.\n\nAnd the sun."},
		"in a notice about cookies": {`<p>High.</p><div class="cookie-banner"><p>We value your privacy.</p></div>`, "High."},
		"in a row of stars":         {`<p>Rated<span class="stars" aria-label="3.5 of 5">★★★★★</span></p>`, "Rated 3.5 of 5"},
		"from scripts":              {`<p>Posts:</p><noscript><p>It is high at six.</p></noscript>`, "Posts:\n\nIt is high at six."},
	}.check(t)
}

func TestTabs(t *testing.T) {
	const want = "Mac\n\nbrew\n\nLinux\n\napt"
	const row = `<div class="tabs"><button>Mac</button><button>Linux</button></div>`
	conversions{
		"that name their panels": {
			`<ul class="nav nav-tabs"><li><a href="#l">Linux</a><li><a href="#m">Mac</a></ul><div><div id="m">brew</div><div id="l" style="display:none">apt</div></div>`, want,
		},
		"whose panels name them": {
			`<div role="tablist"><button id="m">Mac</button><button id="l">Linux</button></div><div role="tabpanel" aria-labelledby="m">brew</div><div role="tabpanel" aria-labelledby="l" hidden>apt</div>`, want,
		},
		"in order": {
			`<div class="tabbed-set"><input type="radio" name="t" checked><input type="radio" name="t"><div class="tabbed-labels"><label>Mac</label><label>Linux</label></div>` +
				`<div><div>brew</div><div hidden>apt</div></div></div>`, want,
		},
		"after a note":               {row + `<div><p>Free.</p></div><div><div>brew</div><div hidden>apt</div></div>`, "Free.\n\n" + want},
		"beside a note":              {row + `<div>Free.</div><div>brew</div><div hidden>apt</div>`, "Free.\n\n" + want},
		"in doubt":                   {row + `<div>brew</div><div hidden>apt</div><div>Free.</div>`, "Mac Linux\n\nbrew\n\napt\n\nFree."},
		"in doubt, with none hidden": {row + `<div>Free.</div><div><div>brew</div><div>apt</div></div>`, "Mac Linux\n\nFree.\n\nbrew\n\napt"},
		"of Alpine": {
			`<p x-show="t==1">brew</p><p x-show="t === 2" style="display:none">apt</p><p x-show="failed" style="display:none">It failed.</p>`, "brew\n\napt",
		},
		"with a panel that was never sent": {
			`<div role="tablist"><button aria-controls="m">Mac</button><button aria-controls="l">Linux</button></div><div role="tabpanel" id="m">brew</div>`, "Linux\n\nMac\n\nbrew",
		},
	}.check(t)
}

func TestStyles(t *testing.T) {
	conversions{
		"of descendants": {`<style>p .s{vertical-align:super}</style><p>10<span class=s>6</span> l</p><div>Room 1<span class=s>2</span></div>`, "10^6 l\n\nRoom 12"},
		"of children":    {`<style>p>.x{text-decoration:line-through}</style><p><span class=x>a</span> <b><span class=x>b</span></b></p>`, "~~a~~ b"},
		"of two classes": {
			`<style>.price.old{text-decoration:line-through}.msg.err{display:none}</style><p><span class="old price">$9</span> <span class=price>$7</span> ` +
				`<span class="msg err">failed</span> <span class=msg>now</span></p>`, "~~$9~~ $7 now",
		},
		"that a stronger rule undoes": {
			`<style>.p span.now{text-decoration:none}.p span{text-decoration:line-through}</style><p class=p><span>$9</span> <span class=now>$7</span></p>`, "~~$9~~ $7",
		},
		"that a click undoes": {`<style>.faq .body{display:none}</style><div class=faq><p class=body>The moon.</p></div>`, "The moon."},
		"that move text": {
			`<p>10<span style="vertical-align:4px">3</span>, 10<span style="position:relative;top:-0.5em">6</span>, CO<span style="vertical-align:-.3em">2</span></p>`, "10^3, 10^6, CO_2",
		},
		"that only line text up": {`<p>A<span style="vertical-align:1px">4</span> B<span style="top:-9px">5</span> <span style="vertical-align:4px">new</span></p>`, "A4 B5 new"},
		"that are only guessed":  {`<p>Call at <span class=strike>150</span></p>`, "Call at 150"},
	}.check(t)
}

func TestForms(t *testing.T) {
	conversions{
		"values":  {`<form><label>Boat <input value="Tern"></label><input type="password" value="a"><input type="hidden" value="b"><textarea>Two masts</textarea></form>`, "Boat Tern Two masts"},
		"ticks":   {`<ul><li><input type="checkbox" checked>Fuel<li><input type="checkbox">Water</ul>`, "- [x] Fuel\n- [ ] Water"},
		"choices": {`<p>Quay <select><option>North<option selected>South</select>, <progress value="3" max="8"></progress></p>`, "Quay South , 3/8"},
	}.check(t)
}

func TestPartsThatComeLater(t *testing.T) {
	conversions{
		"one in another": {
			`<p>A</p><!--$?--><template id="B:0"></template><!--$--><p>Wait</p><!--/$--><p>Wait</p><!--/$--><p>E</p>` +
				`<div hidden id="S:0"><p>B</p><template id="P:1"></template><p>D</p></div><div hidden id="S:1"><p>C</p></div>`,
			"A\n\nB\n\nC\n\nD\n\nE",
		},
		"rows": {
			`<table><tr><th>Port<th>m</tr><!--$?--><template id="B:0"></template><tr><td>Wait</tr><!--/$--></table><table hidden><tbody id="S:0"><tr><td>North<td>4</table>`,
			"| Port | m |\n|---|---|\n| North | 4 |",
		},
		"with no placeholder":  {`<p>A</p><div hidden id="S:4"><p>B</p></div>`, "A\n\nB"},
		"in a template":        {`<p>A</p><template id="pl-0"></template>Wait<!--pl-0--><p>C</p><template id="0"><p>B</p></template>`, "A\n\nB\n\nC"},
		"in a shadow tree":     {`<x-tide><template shadowrootmode="open"><p>High at <slot name="t">never</slot>.</p></template><b slot="t">six</b></x-tide>`, "High at six."},
		"written into a frame": {`<iframe srcdoc="<p>High at six.</p>"></iframe>`, "High at six."},
	}.check(t)
}
