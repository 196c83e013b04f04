package phrase

import "svlint/checker/swedish"

// These names now belong to package swedish.
const (
	Modal      = swedish.Modal
	Have       = swedish.Have
	Copula     = swedish.Copula
	Article    = swedish.Article
	Hen        = swedish.Hen
	Personal   = swedish.Personal
	Att        = swedish.Att
	Quotation  = swedish.Quotation
	Comparison = swedish.Comparison
	Dom        = swedish.Dom
)

// They now belongs to package swedish.
var They = swedish.They

// Pronoun now belongs to package swedish.
type Pronoun = swedish.Pronoun
