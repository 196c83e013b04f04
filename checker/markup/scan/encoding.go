package scan

import "strings"

// ValueAfter returns the name that a key is given in text, as in `charset="latin-1"`, or "".
func ValueAfter(text, key string) string {
	_, rest, _ := strings.Cut(text, key)
	rest = strings.TrimLeft(rest, " \t")
	if !IsOneOf(ByteAt(rest, 0), "=:") {
		return ""
	}
	rest = strings.TrimLeft(rest[1:], " \t\"'")
	return rest[:SkipWhile(rest, 0, IsNameByte)]
}

// EncodingAfter is ValueAfter for the name of an encoding, which it spells as the standards do.
func EncodingAfter(text, key string) string {
	return strings.Replace(ValueAfter(text, key), "latin-", "latin", 1)
}

// XMLEncoding returns the encoding in the XML declaration that a file begins with, or "".
func XMLEncoding(head string) string {
	if !strings.HasPrefix(head, "<?xml") {
		return ""
	}
	declaration, _, _ := strings.Cut(head, "?>")
	return EncodingAfter(declaration, "encoding")
}
