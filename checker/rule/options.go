package rule

// Options are what a project tells the rules. They are shared, and never changed once in use.
type Options struct{}
