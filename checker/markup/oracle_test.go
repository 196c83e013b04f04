package markup

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	rendering "github.com/yuin/goldmark/renderer/html"
	"golang.org/x/net/html"
	"pgregory.net/rapid"
)

// These tests compare the words that svlint calls prose with those that a reader is shown
// when goldmark renders the Markdown and x/net/html parses the page.

var renderer = goldmark.New(
	goldmark.WithExtensions(extension.Table, extension.Strikethrough, extension.TaskList),
	goldmark.WithRendererOptions(rendering.WithUnsafe()),
)

func pageOf(t rapid.TB, f *Format, source string) *html.Node {
	page := bytes.NewBufferString(source)
	if f == Markdown {
		page.Reset()
		if err := renderer.Convert([]byte(source), page); err != nil {
			t.Fatal(err)
		}
	}
	root, err := html.ParseWithOptions(page, html.ParseOptionEnableScripting(false))
	if err != nil {
		t.Fatal(err)
	}
	return root
}

// shownProse returns the text of a page, without code and what is struck out. A link's title is left out,
// as in Markdown it stands beside the URL.
func shownProse(n *html.Node) string {
	if n.Type == html.TextNode {
		return n.Data
	}
	var attributes, text strings.Builder
	for _, a := range n.Attr {
		if a.Key == "alt" || a.Key == "placeholder" || a.Key == "aria-label" || a.Key == "title" && n.Data != "a" && n.Data != "img" {
			attributes.WriteString(" " + a.Val + " ")
		}
	}
	if slices.Contains(strings.Fields("code pre kbd script style textarea del s sub sup svg"), n.Data) {
		return " "
	}
	for child := range n.ChildNodes() {
		text.WriteString(shownProse(child))
	}
	if n.Type == html.CommentNode || slices.Contains(strings.Fields("a b em i span strong"), n.Data) {
		return attributes.String() + text.String()
	}
	return attributes.String() + " " + text.String() + " "
}

func readProse(t rapid.TB, f *Format, source string) string {
	var text strings.Builder
	for _, block := range parseSoundly(t, f, source).Blocks {
		text.WriteString(block.Text + " ")
	}
	return text.String()
}

// difference returns the words that only the first list has, and those that only the second has.
func difference(first, second []string) (onlyFirst, onlySecond []string) {
	surplus := map[string]int{}
	for _, word := range first {
		surplus[word]++
	}
	for _, word := range second {
		if surplus[word]--; surplus[word] < 0 {
			onlySecond = append(onlySecond, word)
		}
	}
	for _, word := range first {
		if surplus[word]--; surplus[word] >= 0 {
			onlyFirst = append(onlyFirst, word)
		}
	}
	return onlyFirst, onlySecond
}

// A grammar lists the forms of blocks and of inline text. In a form, W is a word that occurs nowhere else,
// I is inline text, and B is blocks, whose further lines get the margin that follows in «».
type grammar struct{ blocks, inlines []string }

var grammars = map[*Format]grammar{
	Markdown: {
		blocks: []string{
			"I\n", "I\nI\n", "I  \nI\n", "I\\\nI\n", "# I\n", "## I ##\n", "I\n===\n", "I\n---\n", "***\n", "W\n    W\n",
			"> B«> »\n", "> I\nW\n", "- B«  »\n", "1. B«   »\n", "10) B«    »\n", "- I\n- I\n", "- [x] I\n", "W\n\n    W\n", "-\tW\n",
			"```\nW\n\nW\n```\n", "~~~~ W\nW\n~~~\nW\n~~~~\n", "> ```\n> W\n\nW\n", "````\n```\nW\n```\n````\n",
			"| I | I |\n|---|:-:|\n| I | I |\n", "W | W\n--|--\n` | W `W`\n",
			"[länk]: /W\n", "[länk]: /W 'W'\n", "[länk]:\n  /W\n  \"W\"\n[W]: /W\n", "[W]: W W\n", "W\n[W]: W\n",
			"<!-- W\n\nW -->\n", "<div>\n\nB«»\n</div>\n", "<pre>\nW\n\nW\n</PRE>\n", "<script>\nW\n\nW\n</script>\n", "<?php\n\nW\n\n?>\n",
		},
		inlines: []string{
			"W", "W I", "W *I* W", "W **I** W", "W _W_", "W ~~W~~", "W `W`", "W ``W ` W``", "W \\`W\\`", "W &amp; W", "W * W",
			"[W *W*](W)", "[W](<W W> \"W) W\")", "[W](W(W))", "[W](W W)", "[W][länk]", "[W][W]", "[W]", "[`W]`](W)", "![W *W*](W)", "[![W](W)](W)",
			"W <b>I</b>", "W <kbd>W</kbd>", "W <!-- W --> W", "W <https://a.se/b,c>", "W a<b W, W>c", "W <a href=\"W>W\">W</a>", "W <img alt=\"W\" src=W>",
		},
	},
	HTML: {
		blocks: []string{
			"<p>I</p>", "<P>I", "<div class=\"app\">B«»</div>", "<section title='W'>B«»</section>", "<h2>I</h2>", "<ul><li>I<li>B«»</ul>",
			"<table><tr><td>I<td>I</table>", "<dl><dt>I<dd>I</dl>", "<blockquote>B«»</blockquote>", "<hr>", "<noscript>B«»</noscript>",
			"<pre>W<!-- </pre> -->W</pre>", "<SCRIPT>W<p>W</script >", "<script>W<!--</SCRIPT>", "<style>W</STYLE>", "<textarea><p>W</textarea>",
			"<!-- W <p> W -->", "<!-->I", "<!DOCTYPE W>", "<?W W?>", "<select><option>W<option>W</select>",
		},
		inlines: []string{
			"W", "W I", "W\nI", "<b>I</b>", "<a href=W>W</a>", "<span data-a=\"W>W\" b='W'>I</span>", "<code>W <b>W</b></code>", "<CODE>W</code>",
			"<kbd><kbd>W</kbd> W</kbd>", "<code>W<!-- </code> --> W</code>", "<del>W</del>", "W<br>W", "W &lt;W&gt;", "W&nbspW", "W < W",
			"<img alt=\"W\" src=\"W\">", "<input placeholder='W' name=W>", "W <button aria-label=\"W\">W</button>", "<svg><text>W</text></svg>",
		},
	},
}

var (
	symbol    = regexp.MustCompile(`\bI\b|W|B«.*?»`)
	madeWords = regexp.MustCompile(`ord\d+`)
)

func (g grammar) document(t *rapid.T) string {
	words := 0
	var expand func(forms []string, depth int) string
	blocks := func(depth int) string {
		var text []string
		for range rapid.IntRange(1, 3).Draw(t, "blocks") {
			text = append(text, expand(g.blocks, depth))
		}
		return strings.Join(text, "\n")
	}
	expand = func(forms []string, depth int) string {
		if depth > 3 {
			forms = forms[:1]
		}
		return symbol.ReplaceAllStringFunc(rapid.SampledFrom(forms).Draw(t, "form"), func(s string) string {
			switch s[0] {
			case 'W':
				words++
				return fmt.Sprint("ord", words)
			case 'I':
				return expand(g.inlines, depth+1)
			}
			return strings.ReplaceAll(strings.TrimSuffix(blocks(depth+1), "\n"), "\n", "\n"+strings.Trim(s, "B«»"))
		})
	}
	return blocks(0)
}

func TestGeneratedProseIsWhatIsShown(t *testing.T) {
	for f, g := range grammars {
		t.Run(f.Name, rapid.MakeCheck(func(t *rapid.T) {
			source := g.document(t)
			shown, read := shownProse(pageOf(t, f, source)), readProse(t, f, source)
			if missed, extra := difference(madeWords.FindAllString(shown, -1), madeWords.FindAllString(read, -1)); len(missed)+len(extra) > 0 {
				t.Fatalf("%s\nshown but not read: %v\nread but not shown: %v", source, missed, extra)
			}
		}))
	}
}

// outline is a page without its comments, and with no more white space than a reader sees.
func outline(n *html.Node) string {
	if n.Type == html.TextNode {
		return n.Data
	}
	var inner strings.Builder
	for child := range n.ChildNodes() {
		if child.Type != html.CommentNode {
			inner.WriteString(outline(child))
		}
	}
	if n.Data == "pre" {
		return fmt.Sprintf("%q", inner.String())
	}
	return fmt.Sprintf(" <%s %v %s> ", n.Data, n.Attr, strings.Join(strings.Fields(inner.String()), " "))
}

func TestIgnoreCommentsLeaveThePageAsItIs(t *testing.T) {
	for f, g := range grammars {
		offered := 0
		t.Run(f.Name, rapid.MakeCheck(func(t *rapid.T) {
			source := g.document(t)
			want := outline(pageOf(t, f, source))
			for _, block := range parseSoundly(t, f, source).Blocks {
				if edited := ignore(f, source, block.Source(spanAt(len(block.Text)/2)).Start); edited != refused {
					if offered++; outline(pageOf(t, f, edited)) != want {
						t.Fatalf("%s\nrenders differently as\n%s", source, edited)
					}
				}
			}
		}))
		if offered < 100 {
			t.Errorf("%s: only %d comments were offered", f.Name, offered)
		}
	}
}

// These match what svlint hides on purpose and goldmark shows as text: front matter, templates' tags,
// the names of admonitions, attribute lists, and bare URLs, e-mail addresses and paths.
var (
	frontMatter      = regexp.MustCompile(`(?s)\A\s*---\r?\n.*?\n---`)
	beyondCommonMark = regexp.MustCompile(`(?s)::: ?\w+|\{\{.*?\}\}|\{%.*?%\}|\{[:#.].*?\}|\S*[/@]\S*|www\.\S*`)
)

func TestRealProseIsWhatIsShown(t *testing.T) {
	data := os.Getenv("SVLINT_DATA")
	if data == "" {
		t.Skip("SVLINT_DATA does not name the data folder")
	}
	words := func(text string) []string {
		return strings.FieldsFunc(beyondCommonMark.ReplaceAllString(text, " "), func(r rune) bool { return !unicode.IsLetter(r) })
	}
	type tally struct{ shown, missed, extra int }
	tallies := map[*Format]tally{}
	compare := func(path string, f *Format, source string) {
		shown := words(shownProse(pageOf(t, f, source)))
		missed, extra := difference(shown, words(readProse(t, f, source)))
		if len(missed)+len(extra) > 0 {
			t.Logf("%s as %s: shown but not read: %.200s; read but not shown: %.200s", path, f.Name, fmt.Sprint(missed), fmt.Sprint(extra))
		}
		sum := tallies[f]
		tallies[f] = tally{sum.shown + len(shown), sum.missed + len(missed), sum.extra + len(extra)}
	}
	err := fs.WalkDir(os.DirFS(data), "docs", func(path string, _ fs.DirEntry, err error) error {
		f := ForPath(path)
		if err != nil || f != Markdown && f != HTML {
			return err
		}
		raw, err := os.ReadFile(filepath.Join(data, path))
		source := frontMatter.ReplaceAllString(string(raw), "")
		if compare(path, f, source); f == Markdown {
			var page strings.Builder
			_ = html.Render(&page, pageOf(t, f, source)) // A builder takes any text.
			compare(path, HTML, page.String())
		}
		return err
	})
	if err != nil || len(tallies) < 2 {
		t.Fatalf("no documents were compared: %v", err)
	}
	for f, sum := range tallies {
		t.Logf("%s: %d words shown, %d not read, %d read but not shown", f.Name, sum.shown, sum.missed, sum.extra)
		if (sum.missed+sum.extra)*200 > sum.shown {
			t.Errorf("%s: more than one word in 200 differs", f.Name)
		}
	}
}
