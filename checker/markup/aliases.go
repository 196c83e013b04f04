package markup

import "svlint/checker/prose"

// These names have moved to package prose.
type (
	Document = prose.Document
	Block    = prose.Block
	Comment  = prose.Comment
)

// Opaque has moved to package prose.
const Opaque = prose.Opaque
