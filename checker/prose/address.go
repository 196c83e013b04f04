package prose

import "strings"

// hideAddresses makes opaque words of the paths, URLs and e-mail addresses that stand bare in a block, in any format.
func hideAddresses(block *Block) {
	text := block.Text
	if !strings.Contains(text, "/") && !strings.Contains(text, "www.") && !strings.Contains(text, "@") {
		return
	}
	b := Builder{Src: text}
	for at := 0; at < len(text); {
		end := at
		for end < len(text) && !isBlank(text[end]) {
			end++
		}
		address := addressIn(text[at:end])
		b.Prose(at, at+address.Start)
		if address.End > 0 {
			b.Opaque(at+address.Start, at+address.End)
		}
		next := skipBlanks(text, end)
		b.Prose(at+address.End, next)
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
	hasDomain := dot > 1 && len(host)-dot > 2 && 'a' <= host[dot+1]|0x20 && host[dot+1]|0x20 <= 'z'
	isPath := host == "" || host == "~" || host == "." || host == ".."
	return path != "" && (hasDomain || isPath || path[0] == '/') || strings.HasPrefix(word, "www.") || strings.Contains(word, "@")
}
