package markup

import "strings"

// hideAddresses makes opaque words of the paths and the web and e-mail addresses that stand bare in a block, in any format.
func hideAddresses(block *Block) {
	text := block.Text
	if !strings.Contains(text, "/") && !strings.Contains(text, "www.") && !strings.Contains(text, "@") {
		return
	}
	b := builder{src: text}
	for at := 0; at < len(text); {
		end := skipWhile(text, at, func(c byte) bool { return !isSpace(c) })
		address := addressIn(text[at:end])
		b.prose(at, at+address.Start)
		if address.End > 0 {
			b.opaque(at+address.Start, at+address.End)
		}
		next := skipSpace(text, end)
		b.prose(at+address.End, next)
		at = next
	}
	block.Text, block.pieces = string(b.text), block.rebase(b.pieces)
}

// addressIn returns the part of a word that is an address, without the punctuation around it.
func addressIn(word string) span {
	start := len(word) - len(strings.TrimLeft(word, `([<"'”“’»«`))
	end := len(strings.TrimRight(word, `)]>"'”“’»«.,:;!?`))
	if start < end && isAddress(word[start:end]) {
		return span{Start: start, End: end}
	}
	return span{}
}

func isAddress(word string) bool {
	host, path, _ := strings.Cut(word, "/")
	dot := strings.LastIndexByte(host, '.')
	hasDomain := dot > 1 && len(host)-dot > 2 && isLetter(host[dot+1])
	isPath := host == "" || host == "~" || host == "." || host == ".."
	return path != "" && (hasDomain || isPath || path[0] == '/') || strings.HasPrefix(word, "www.") || strings.Contains(word, "@")
}
