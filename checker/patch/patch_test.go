package patch

import (
	"testing"
)

func TestDiff(t *testing.T) {
	const before = "a\n1\n2\n3\n4\n5\n6\n7\nb\nc\n8\nd"
	const last = "-d\n\\ No newline at end of file\n+D\n\\ No newline at end of file\n"
	for after, want := range map[string]string{
		"A\n1\n2\n3\n4\n5\n6\n7\nB\nc\n8\nD": "@@ -1,4 +1,4 @@\n-a\n+A\n 1\n 2\n 3\n@@ -6,7 +6,7 @@\n 5\n 6\n 7\n-b\n+B\n c\n 8\n" + last,
		"a1\n2\n3\n4\n5\n6\n7\nb\nc\n8\nD":   "@@ -1,5 +1,4 @@\n-a\n-1\n+a1\n 2\n 3\n 4\n@@ -9,4 +8,4 @@\n b\n c\n 8\n" + last,
	} {
		if got := string(NewWriter(nil).Text("x\ny", Change{before, after})); got != `--- "a/x\012y"`+"\n"+`+++ "b/x\012y"`+"\n"+want {
			t.Errorf("%q gave\n%s", after, got)
		}
	}
}
