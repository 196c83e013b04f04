package hover

import (
	"testing"

	"svlint/checker/finding"
)

func TestWordsStayText(t *testing.T) {
	p := page{markdown: true}
	p.heading("a*b", finding.Text{English: "![x](y) <b> `c`"})
	p.labelled(oneFix, "[a] → _b_")
	if got, want := p.content().Value, "**a\\*b** – !\\[x\\](y) \\<b\\> \\`c\\`\n\nFix: \\[a\\] → \\_b\\_"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
