package speller

// These costs are not counted in text, but chosen on the development sets.

// What it costs for a word to be right as it stands, beyond the costs of its parts and its letters.
const (
	unknownCost      = 16 * Bit // a string of letters
	unknownNameCost  = 10 * Bit
	unknownFirstCost = 3 * Bit / 2 // more, before a known last part
	unknownLastCost  = 15 * Bit    // after a known first part
	tripleCost       = 12 * Bit    // more, with three like letters in a row
	lowerCaseName    = 7 * Bit
	genitiveCost     = 3 * Bit

	// Counts flatter a word that no dictionary has, since a misspelling is counted too.
	seenCost       = 8 * Bit
	seenNameRelief = 4 * Bit
	seenEndingCost = 5 * Bit / 2
	commonSlipCost = 12 * Bit

	englishCost     = 3 * Bit / 2
	loanEndingCost  = 15 * Bit / 2
	loanVerbCost    = 10 * Bit
	foreignLastCost = 7 * Bit / 2
	// A foreign word is likelier as a first part than its own count says.
	foreignFirstRelief = 9 * Bit / 2

	prefixCost      = 8 * Bit     // of o- or i-
	ownCompoundCost = 3 * Bit / 2 // since a misspelling may divide by chance
	linkCost        = 8 * Bit     // of a linking s that the lexicon lacks
)

// What speaks for a word beyond its letters. It is taken off its cost.
const (
	midSentenceCapital = 4 * Bit
	beforeHyphen       = 4 * Bit
	shortWord          = 7 * Bit / 2 // of four letters or fewer, as most abbreviations are
	shorterWord        = 3 * Bit     // more for each letter fewer
	noVowel            = 3 * Bit
)

// What a compound costs beyond its parts.
const (
	jointCost     = 3 * Bit
	novelPairCost = 4 * Bit // where two parts have not been seen together
	shortPartCost = 3 * Bit / 2
	// cheapestLastPart is a floor, which lets a search give up early.
	cheapestLastPart = 7 * Bit
)

// What the slips cost that Edits does not have.
const (
	earCost         = 12 * Bit
	repeatCost      = 12 * Bit // of a syllable
	regularFormCost = 15 * Bit
	lostSpaceCost   = 17 * Bit
	firstLetterCost = 3 * Bit / 2 // more, for a wrong one
	// laterEditRelief is taken off each edit after the first, since a writer who makes one is likely to make more.
	laterEditRelief = 5 * Bit / 2
	cheapestEdit    = 5 * Bit
)

// What bounds a search.
const (
	leastOdds = 2 * Bit
	solidOdds = 3 * Bit // more, against a solid compound
	eagerness = 13 * Bit
	// A suggestion with convincingOdds ends the search, and one that trails the best by beam is dropped.
	convincingOdds = 8 * Bit
	beam           = 5 * Bit
	dearestWord    = 80 * Bit
	// A loan has no settled spelling until it is common: commita, committa.
	dearestLoan = 31 * Bit

	// The allowances are what the edits alone may cost.
	compoundAllowance = 13 * Bit
	novelAllowance    = 17 * Bit
	severalAllowance  = 32 * Bit
	mostEdits         = 3
	mostCompoundSteps = 700
	mostSteps         = 2000

	mostSuggestions = 4
	mostParts       = 5
)
