package clusters

import (
	"math"

	"svlint/training/progress"
)

const rounds = 8

// The sides of a word.
const (
	before = iota
	after
)

// A clustering is a bigram model over clusters. Cluster 0 holds the rare
// words and the last cluster the sentence boundary; neither changes.
type clustering struct {
	words   []word
	size    int
	cluster []int
	// pairs[side][n*size+c] counts the words of cluster c that have one of cluster n on that side.
	pairs  [2][]int32
	totals []int32
	xLogX  []float64
}

// exchange moves each word in turn to the cluster that makes the text
// likeliest (Kneser and Ney's exchange algorithm), and returns each word's cluster.
func exchange(words []word, clustered []int32, clusters int, job *progress.Job) []int {
	c := newClustering(words, clustered, clusters)
	gains := make([]float64, c.size)
	context := [2][]neighbour{}
	counts := make([]int32, c.size)
	for range rounds {
		for _, id := range clustered {
			for side := range context {
				context[side] = c.neighbourClusters(words[id].neighbours[side], counts, context[side][:0])
			}
			c.shift(id, context, -1)
			c.cluster[id] = c.best(int32(words[id].count), context, gains)
			c.shift(id, context, 1)
		}
		job.Advance(1)
	}
	return c.cluster
}

func newClustering(words []word, clustered []int32, clusters int) *clustering {
	size := clusters + 2
	c := &clustering{words: words, size: size, cluster: make([]int, len(words)), totals: make([]int32, size),
		pairs: [2][]int32{make([]int32, size*size), make([]int32, size*size)}, xLogX: make([]float64, 1<<16)}
	for x := 1; x < len(c.xLogX); x++ {
		c.xLogX[x] = float64(x) * math.Log(float64(x))
	}
	c.cluster[boundary] = size - 1
	for rank, id := range clustered {
		c.cluster[id] = 1 + min(rank, clusters-1)
	}
	for id, w := range words {
		c.totals[c.cluster[id]] += int32(w.count)
		for side, neighbours := range w.neighbours {
			for _, n := range neighbours {
				c.pairs[side][c.cluster[n.id]*size+c.cluster[id]] += n.count
			}
		}
	}
	return c
}

// neighbourClusters sums the neighbours by cluster. It leaves counts zeroed, as it found it.
func (c *clustering) neighbourClusters(neighbours []neighbour, counts []int32, sums []neighbour) []neighbour {
	for _, n := range neighbours {
		if counts[c.cluster[n.id]] == 0 {
			sums = append(sums, neighbour{id: int32(c.cluster[n.id])})
		}
		counts[c.cluster[n.id]] += n.count
	}
	for i := range sums {
		sums[i].count, counts[sums[i].id] = counts[sums[i].id], 0
	}
	return sums
}

// shift adds the word to its cluster, or with sign -1 takes it out.
func (c *clustering) shift(id int32, context [2][]neighbour, sign int32) {
	own := c.cluster[id]
	c.totals[own] += sign * int32(c.words[id].count)
	for side, neighbours := range context {
		for _, n := range neighbours {
			c.pairs[side][int(n.id)*c.size+own] += sign * n.count
			c.pairs[1-side][own*c.size+int(n.id)] += sign * n.count
		}
	}
}

func (c *clustering) best(count int32, context [2][]neighbour, gains []float64) int {
	for cluster, total := range c.totals {
		gains[cluster] = -2 * (c.entropyTerm(total+count) - c.entropyTerm(total))
	}
	for side, neighbours := range context {
		for _, n := range neighbours {
			for cluster, pairs := range c.pairs[side][int(n.id)*c.size:][:c.size] {
				gains[cluster] += c.entropyTerm(pairs+n.count) - c.entropyTerm(pairs)
			}
		}
	}
	best := 1
	for cluster := 2; cluster < c.size-1; cluster++ {
		if gains[cluster] > gains[best] {
			best = cluster
		}
	}
	return best
}

func (c *clustering) entropyTerm(x int32) float64 {
	if int(x) < len(c.xLogX) {
		return c.xLogX[x]
	}
	return float64(x) * math.Log(float64(x))
}
