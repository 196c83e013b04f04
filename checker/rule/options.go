package rule

// Options are what a project tells the rules. They are shared, and never changed once in use.
type Options struct {
	// Terms is nil if the project has none.
	Terms Terms
}

// Terms are the wordings that a project prefers. A *terms.Set is one.
type Terms interface {
	// Check proposes each place in the sentence that breaks a term.
	Check(*Pass)
	// Prefers reports whether a term asks for a word to be written just so.
	Prefers(written string) bool
}
