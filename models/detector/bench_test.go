package detector_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"svlint/models"
	"svlint/models/detector"
)

func BenchmarkReader(b *testing.B) {
	set := models.Embedded()
	var words []*detector.Input
	for written := range strings.FieldsSeq("När du sparar en fil skriver programmet den nya versionen till disken , och de gamla kopiorna tas bort efter en vecka om du inte behåller dem .") {
		words = append(words, new(set.Detector.Describe(new(set.Tagger.Describe(written)))))
	}
	sentences, count := make([][]*detector.Input, 64), 0
	for i := range sentences {
		sentences[i] = words[:6+i*7%(len(words)-6)]
		count += len(sentences[i])
	}
	reader := set.Detector.NewReader()
	for _, network := range []struct {
		name string
		read func([][]*detector.Input)
	}{
		{"gate", func(batch [][]*detector.Input) { reader.Doubts(batch) }},
		{"large", func(batch [][]*detector.Input) { reader.Read(batch) }},
	} {
		for _, size := range []int{1, 4, 64} {
			b.Run(fmt.Sprintf("%s/%d", network.name, size), func(b *testing.B) {
				for b.Loop() {
					for batch := range slices.Chunk(sentences, size) {
						network.read(batch)
					}
				}
				b.ReportMetric(float64(b.Elapsed())/float64(b.N*count), "ns/token")
			})
		}
	}
}
