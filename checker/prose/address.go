package prose

import "strings"

// hideAddresses makes opaque words of the paths, URLs and e-mail addresses that stand bare in a block,
// in any format. It reports whether there were any.
func hideAddresses(block *Block) bool {
	text := block.Text
	var addresses []span
	for _, sign := range [...]string{"/", "@", "www."} {
		for at := 0; ; {
			n := strings.Index(text[at:], sign)
			if n < 0 {
				break
			}
			start := at + n
			for at = start; start > 0 && !isBlank(text[start-1]); {
				start--
			}
			for at < len(text) && !isBlank(text[at]) {
				at++
			}
			if address := addressIn(text[start:at]); address.End > 0 {
				addresses = append(addresses, span{Start: start + address.Start, End: start + address.End})
			}
		}
	}
	if addresses == nil {
		return false
	}
	b, at := Builder{Src: text, draft: draft{text: make([]byte, 0, len(text))}}, 0
	for _, address := range merged(addresses) {
		b.Prose(at, address.Start)
		b.Opaque(address.Start, address.End)
		at = address.End
	}
	b.Prose(at, len(text))
	block.Text, block.pieces = string(b.text), block.rebase(b.pieces)
	return true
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
