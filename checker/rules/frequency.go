package rules

// Grades of usage.Profile's Frequency, with the least count of each in 20 million words.
const (
	attestedFrequency     = 3  // 4
	inUseFrequency        = 4  // 8
	familiarFrequency     = 7  // 64
	commonFrequency       = 9  // 256
	everydayFrequency     = 11 // 1,024
	smallWordFrequency    = 14 // 8,192, which few but pronouns, prepositions and the like reach
	functionWordFrequency = 15 // 16,384: att, och, kan
)
