package prose

// A Kind is what a block is to its reader.
type Kind uint8

// The kinds of block.
const (
	Paragraph Kind = iota
	// A Heading is one that a link may point at.
	Heading
	// A Title names a page, a box or a commit, and no link is made from its words.
	Title
	ListItem
	TableCell
	// A Term is what a glossary or a definition list explains.
	Term
	// A Caption describes an image, a table or a page, often from within an attribute.
	Caption
	// An InterfaceString is a program's message or the label of a control.
	InterfaceString
	// Data may be no prose at all: a column, an entry of a word list or the value of a key.
	Data
)

// IsRunningText reports whether a block is a paragraph or an item, whose lines may be wrapped.
func (k Kind) IsRunningText() bool { return k == Paragraph || k == ListItem }
