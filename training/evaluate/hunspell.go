package evaluate

import (
	"fmt"
	"os/exec"
	"slices"
	"strings"

	"svlint/checker/finding"
	"svlint/checker/token"
)

// A hunspell has Hunspell's verdict on each word that it rejects: its first suggestion, or "".
type hunspell map[string]string

// askHunspell gives it every word of the documents once. Suggestions take it long, so it makes them only for the suggested.
func askHunspell(documents, suggested []document) (hunspell, error) {
	rejected := hunspell{}
	listed, err := runHunspell("-L", wordsOf(slices.Concat(documents, suggested)), "")
	for word := range strings.FieldsSeq(listed) {
		rejected[word] = ""
	}
	if err != nil {
		return nil, err
	}
	words := slices.DeleteFunc(wordsOf(suggested), func(word string) bool { _, is := rejected[word]; return !is })
	answers, err := runHunspell("-a", words, "^")
	_, answers, _ = strings.Cut(answers, "\n") // its version
	// It answers each line with a line for each of its words, and an empty one.
	at := 0
	for line := range strings.Lines(answers) {
		if fields := strings.Fields(line); len(fields) == 0 {
			at++
		} else if _, suggestions, found := strings.Cut(strings.TrimSpace(line), ": "); found && at < len(words) && rejected[words[at]] == "" {
			first, _, _ := strings.Cut(suggestions, ", ")
			rejected[words[at]] = strings.Replace(words[at], fields[1], first, 1)
		}
	}
	return rejected, err
}

func runHunspell(mode string, words []string, prefix string) (string, error) {
	command := exec.Command("hunspell", "-d", "sv_SE", "-i", "utf-8", mode)
	command.Stdin = strings.NewReader(prefix + strings.Join(words, "\n"+prefix) + "\n")
	command.Env = append(command.Environ(), "LC_ALL=C.UTF-8")
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("hunspell: %w", err)
	}
	return string(output), nil
}

// visitWords visits the words of a document's Swedish prose, without its markup and code, each with its place in the source.
func (d document) visitWords(visit func(word string, span finding.Span)) {
	var buffer []token.Token
	for _, block := range d.swedish() {
		for tokens := range token.Sentences(block.Text, &buffer) {
			for _, t := range tokens {
				if word := block.Text[t.Start:t.End]; !token.IsCode(word) && !strings.ContainsAny(word, " "+string(token.Opaque)) {
					visit(word, block.Source(finding.Span(t)))
				}
			}
		}
	}
}

func wordsOf(documents []document) (words []string) {
	for _, d := range documents {
		d.visitWords(func(word string, _ finding.Span) { words = append(words, word) })
	}
	slices.Sort(words)
	return slices.Compact(words)
}

func (h hunspell) check(d document) (findings []finding.Finding) {
	d.visitWords(func(word string, span finding.Span) {
		if first, rejected := h[word]; rejected {
			fix := finding.Fix{Edits: []finding.Edit{{Span: span, NewText: first}}}
			findings = append(findings, finding.Finding{Span: span, Fixes: []finding.Fix{fix}, Word: &finding.Word{Written: word}})
		}
	})
	return findings
}
