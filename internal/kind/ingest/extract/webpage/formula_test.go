package webpage

import "testing"

func TestRaisedAndLoweredText(t *testing.T) {
	conversions{
		"powers":     {`<p>10<sup>−3</sup>, 2<sup>n+1</sup>, 2<sup>n</sup>x, 2<sup>2<sup>n</sup></sup>, 101<sub>2</sub>, x<sub>i</sub><sup>2</sup></p>`, "10^−3, 2^(n+1), 2^(n)x, 2^(2^n), 101_2, x_i^2"},
		"by a style": {`<style>.c3{vertical-align:super}</style><p>10<span class="c3">6</span> of CO<span style="vertical-align: sub">2</span></p>`, "10^6 of CO_2"},
		"suffixes":   {`<p>The 1<sup>st</sup> Pump<sup>®</sup> costs $12<sup>99</sup></p>`, "The 1st Pump® costs $12.99"},
		"footnotes":  {`<p>In 2019<sup><a href="#n3">3</a></sup>, 40<a href="#n4"><sup>4</sup></a> sank<sup><a href="#n5">[5]</a></sup>.</p>`, "In 2019[3], 40[4] sank[5]."},
		"fractions":  {`<p>Add 1<sup>1</sup>&frasl;<sub>2</sub> or ¾ or 2<span class="frac"><span>1</span><span>4</span></span></p>`, "Add 1 1⁄2 or ¾ or 2 1/4"},
		"an ion":     {`<p>Na<sup>+</sup> and SO<sub>4</sub><sup>2−</sup></p>`, "Na^+ and SO_4^(2−)"},
	}.check(t)
}

func TestFormulas(t *testing.T) {
	const half = `<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>`
	conversions{
		"TeX in MathML": {`<p>So <math><semantics><mi>h</mi><annotation encoding="application/x-tex">h^2</annotation></semantics></math>.</p>`, "So $h^2$."},
		"MathML": {
			`<math><mi>x</mi><mo>=</mo><mfrac><mrow><mo>−</mo><mi>b</mi><mo>±</mo><msqrt><msup><mi>b</mi><mn>2</mn></msup><mo>−</mo><mn>4</mn><mi>a</mi><mi>c</mi></msqrt></mrow><mrow><mn>2</mn><mi>a</mi></mrow></mfrac></math>`,
			"x=(−b±sqrt(b^2−4ac))/(2a)",
		},
		"terms that would run together": {`<math><mn>2</mn><mfrac><mn>1</mn><mn>2</mn></mfrac><msup><mi>x</mi><mn>2</mn></msup><mn>3</mn></math>`, "2 1/2 x^2 3"},
		"limits and roots": {
			`<math><munderover><mo>∑</mo><mrow><mi>i</mi><mo>=</mo><mn>1</mn></mrow><mi>n</mi></munderover><mroot><mi>i</mi><mn>3</mn></mroot></math>`, "∑_(i=1)^n i^(1/3)",
		},
		"a matrix":  {`<math><mtable><mtr><mtd><mn>1</mn></mtd><mtd><mn>2</mn></mtd></mtr><mtr><mtd><mn>3</mn></mtd><mtd><mn>4</mn></mtd></mtr></mtable></math>`, "[1, 2; 3, 4]"},
		"KaTeX":     {`<span class="katex"><span class="katex-mathml">` + half + `</span><span class="katex-html" aria-hidden="true">21</span></span>`, "1/2"},
		"MathJax 2": {`<p>So <span class="MathJax_Preview">x2</span><span class="MathJax">x2</span><script type="math/tex">x^2</script>.</p>`, "So $x^2$."},
		"MathJax 3": {`<mjx-container><mjx-math aria-hidden="true">12</mjx-math><mjx-assistive-mml>` + half + `</mjx-assistive-mml></mjx-container>`, "1/2"},
		"a wiki":    {`<span class="mwe-math-element"><span style="display: none"><math alttext="x^2"><mi>x</mi></math></span><img alt="x^2"></span>`, "$x^2$"},
		"a picture": {`<p>So <img class="latex" src="f.png" alt="e^{i\pi}">.</p>`, `So $e^{i\pi}$.`},
		"only drawn, by KaTeX": {
			`<span class="katex"><span class="katex-html" aria-hidden="true"><span class="mfrac"><span class="vlist-t vlist-t2"><span class="vlist-r"><span class="vlist">` +
				`<span>4</span><span><span class="frac-line"></span></span><span>3</span></span></span></span></span><span>x</span>` +
				`<span class="msupsub"><span class="vlist-t"><span class="vlist-r"><span class="vlist"><span>2</span></span></span></span></span></span></span>`,
			"3/4 x^2",
		},
		"only drawn, by MathJax": {
			`<mjx-container><mjx-math><mjx-msup><mjx-mi><mjx-c class="mjx-c1D465 TEX-I"></mjx-c></mjx-mi><mjx-script><mjx-mn><mjx-c class="mjx-c32"></mjx-c></mjx-mn></mjx-script></mjx-msup></mjx-math></mjx-container> and ` +
				`<mjx-container><svg><g data-mml-node="mfrac"><g data-mml-node="mn"><use data-c="33"/></g><g data-mml-node="mn"><use data-c="34"/></g><rect/></g></svg></mjx-container>`,
			"x^2 and 3/4",
		},
	}.check(t)
}
