package finding

import "testing"

func TestSafeEdits(t *testing.T) {
	replace := func(start, end int, text string, safe bool) Fix {
		return Fix{Safe: safe, Edits: []Edit{{Span{start, end}, text}}}
	}
	for name, test := range map[string]struct {
		fixes [][]Fix
		want  string
	}{
		"in any order":       {[][]Fix{{replace(8, 10, "ett", true)}, {replace(0, 2, "ett", true)}}, "ett hus, ett bord"},
		"not the unsafe":     {[][]Fix{{replace(0, 2, "ett", false)}, nil}, "en hus, en bord"},
		"only the likeliest": {[][]Fix{{replace(0, 2, "ett", false), replace(3, 6, "bil", true)}}, "en hus, en bord"},
		"one of an overlap":  {[][]Fix{{replace(0, 6, "huset", true)}, {replace(3, 6, "bil", true)}}, "huset, en bord"},
		"one insertion":      {[][]Fix{{replace(6, 6, "et", true)}, {replace(6, 6, "et", true)}}, "en huset, en bord"},
	} {
		var findings []Finding
		for _, fixes := range test.fixes {
			findings = append(findings, Finding{Fixes: fixes})
		}
		if got := Apply("en hus, en bord", SafeEdits(findings)); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}
