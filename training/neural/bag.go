package neural

import "math/rand/v2"

// A bag gives a word the sum of its features' vectors, clipped to ±1.
type bag struct {
	vectors Matrix
	words   []*Word
	y       Matrix
	// A step meets few of all the features, so the gradient has rows only for those.
	gradient Matrix
	met      []uint16 // the feature of each row
	rows     []int32  // for each feature, its row plus 1
	fetched  float32  // keeps the compiler from dropping what fetch reads
}

func newBag(vectors Matrix) *bag {
	return &bag{vectors: vectors, gradient: Matrix{Cols: vectors.Cols}, rows: make([]int32, vectors.Rows)}
}

func newVectors(features, width int, random *rand.Rand) Matrix {
	return newParameter(features, width, 0.1, random).Matrix
}

// fetch brings the features' vectors into the cache. In so short a loop the processor waits for many at once.
func (l *bag) fetch(table []float32, features []uint16) {
	const line = 16
	var sum float32
	for _, feature := range features {
		for at := int(feature) * l.vectors.Cols; at < (int(feature)+1)*l.vectors.Cols; at += line {
			sum += table[at]
		}
	}
	l.fetched = sum
}

func (l *bag) forward(words []*Word) Matrix {
	l.words = words
	l.y.zero(len(words), l.vectors.Cols)
	known := len(l.met)
	for _, word := range words {
		for _, feature := range word.Features {
			l.gradientOf(feature)
		}
	}
	l.fetch(l.vectors.Data, l.met[known:])
	for row, word := range words {
		for _, feature := range word.Features {
			add(l.y.Row(row), l.vectors.Row(int(feature)))
		}
	}
	clip(l.y.Data, -1, 1)
	return l.y
}

func (l *bag) backward(dy Matrix) {
	unclip(dy.Data, l.y.Data, -1, 1)
	for row, word := range l.words {
		for _, feature := range word.Features {
			add(l.gradientOf(feature), dy.Row(row))
		}
	}
}

func (l *bag) gradientOf(feature uint16) []float32 {
	if l.rows[feature] == 0 {
		l.met = append(l.met, feature)
		l.rows[feature] = int32(len(l.met))
		l.gradient.Data = append(l.gradient.Data, make([]float32, l.gradient.Cols)...)
	}
	return l.gradient.Row(int(l.rows[feature]) - 1)
}

// drain hands over each row of the gradient, and empties it.
func (l *bag) drain(visit func(feature uint16, d []float32)) {
	for row, feature := range l.met {
		visit(feature, l.gradient.Row(row))
		l.rows[feature] = 0
	}
	l.met, l.gradient.Data = l.met[:0], l.gradient.Data[:0]
}
