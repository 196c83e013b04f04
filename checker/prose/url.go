package prose

import "strings"

// hideURLs makes opaque words of the URLs, paths and e-mail addresses that stand bare in a block,
// in any format. It reports whether there were any.
func hideURLs(block *Block) bool {
	text := block.Text
	urls := urlsIn(text)
	if urls == nil {
		return false
	}
	b, at := Builder{Src: text, draft: draft{text: make([]byte, 0, len(text))}}, 0
	for _, url := range merged(urls) {
		b.Prose(at, url.Start)
		b.Opaque(url.Start, url.End)
		at = url.End
	}
	b.Prose(at, len(text))
	block.Text, block.pieces = string(b.text), block.rebase(b.pieces)
	return true
}

// urlsIn looks only at the words with a telling sign, since most blocks have none.
func urlsIn(text string) (urls []span) {
	for _, sign := range [...]string{"/", "@", "www."} {
		for at := 0; ; {
			n := strings.Index(text[at:], sign)
			if n < 0 {
				break
			}
			word := wordAround(text, at+n)
			if url := urlIn(text[word.Start:word.End]); url.End > 0 {
				urls = append(urls, span{Start: word.Start + url.Start, End: word.Start + url.End})
			}
			at = word.End
		}
	}
	return urls
}

func wordAround(text string, at int) span {
	word := span{Start: at, End: at}
	for word.Start > 0 && !isBlank(text[word.Start-1]) {
		word.Start--
	}
	for word.End < len(text) && !isBlank(text[word.End]) {
		word.End++
	}
	return word
}

// urlIn returns the part of a word that is a URL, without the punctuation around it.
func urlIn(word string) span {
	start := len(word) - len(strings.TrimLeft(word, `([<"'”“’»«`))
	end := len(strings.TrimRight(word, `)]>"'”“’»«.,:;!?`))
	if start < end && isURL(word[start:end]) {
		return span{Start: start, End: end}
	}
	return span{}
}

// isURL takes in paths and e-mail addresses too.
func isURL(word string) bool {
	host, path, _ := strings.Cut(word, "/")
	dot := strings.LastIndexByte(host, '.')
	hasDomain := dot > 1 && len(host)-dot > 2 && 'a' <= host[dot+1]|0x20 && host[dot+1]|0x20 <= 'z'
	isPath := host == "" || host == "~" || host == "." || host == ".."
	return path != "" && (hasDomain || isPath || path[0] == '/') || strings.HasPrefix(word, "www.") || strings.Contains(word, "@")
}
