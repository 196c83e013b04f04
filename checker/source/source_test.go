package source

import (
	"bytes"
	"errors"
	"flag"
	"os"
	"strings"
	"testing"
	"unicode/utf16"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // The command line may give another.
	os.Exit(m.Run())
}

func TestDecodeAndEncodeAgain(t *testing.T) {
	for _, test := range []struct{ raw, encoding, want string }{
		{"", "", ""},
		{"på\r\n\uFFFD", "", "på\r\n\uFFFD"},
		{"\xef\xbb\xbfpå", "", "på"},
		{"\xef\xbb\xbfpå", "windows-1252", "på"},
		{"\xff\xfep\x00\xe5\x00", "", "på"},
		{"\xfe\xff\x00p\x00\xe5\xd8\x3d\xdc\xe6", "", "på📦"},
		{"p\x00\xe5\x00", "utf-16le", "på"},
		{"\x94p\xe5\x94", "Windows-1252", "”på”"},
		{"hus", "windows-1252", "hus"},
	} {
		file, err := Decode([]byte(test.raw), test.encoding)
		if err != nil || file.Text != test.want {
			t.Errorf("Decode(%q, %q) = %q, %v", test.raw, test.encoding, file.Text, err)
		}
		if raw, err := file.Encode(file.Text); err != nil || string(raw) != test.raw {
			t.Errorf("%q is written back as %q, %v", test.raw, raw, err)
		}
	}
}

func TestDeclaredEncodings(t *testing.T) {
	// Each file gets an å at its end, which shows the encoding that it is written in.
	for _, test := range []struct{ raw, configured, declared, text, added string }{
		{"p\xe5", "", "ISO-8859-1", "på", "\xe5"},
		{"p\x8c", "", "macintosh", "på", "\x8c"},
		{"\xc6\xfc", "", "EUC-JP", "日", "\x8f\xab\xa9"},
		{"hus", "", "latin1", "hus", "\xe5"},
		{"hus", "windows-1252", "UTF-8", "hus", "å"},
		{"på", "windows-1252", "UTF-8", "på", "å"},
		{"på", "", "iso-8859-1", "på", "å"},
		{"p\x8c", "macintosh", "iso-8859-1", "på", "\x8c"},
		{"\xef\xbb\xbfhus", "", "iso-8859-1", "hus", "å"},
		{"hus!", "", "utf-16", "hus!", "å"},
		{"hus", "", "US-ASCII", "hus", "å"},
		{"hus", "", "CHARSET", "hus", "å"},
	} {
		file, err := DecodeDeclared([]byte(test.raw), test.configured, test.declared)
		if raw, _ := file.Encode(file.Text + "å"); err != nil || file.Text != test.text || string(raw) != test.raw+test.added {
			t.Errorf("%q gave %q, and is written as %q (%v)", test, file.Text, raw, err)
		}
	}
	for _, raw := range []string{"p\xe5", "\xef\xbb\xbfp\xe5"} {
		if _, err := DecodeDeclared([]byte(raw), "", "utf-8"); err == nil {
			t.Errorf("%q passed for UTF-8", raw)
		}
	}
}

func TestMisreadBytesNameTheirLine(t *testing.T) {
	for _, test := range []struct {
		raw, encoding string
		line          int
	}{
		{"\uFFFD\r\n\np\xe5", "", 3},
		{"\xe5\n\x81", "windows-1252", 2},
		{"hus\npå", "windows-1252", 2},
		{"\xff\xfe\n\x00\x00\xd8a\x00", "", 2},
		{"\xff\xfea\x00b", "", 1},
	} {
		_, err := Decode([]byte(test.raw), test.encoding)
		if invalid, ok := errors.AsType[*EncodingError](err); !ok || invalid.Line != test.line || !strings.Contains(err.Error(), "encoding") {
			t.Errorf("Decode(%q, %q): %v, want line %d", test.raw, test.encoding, err, test.line)
		}
	}
}

func TestRefusals(t *testing.T) {
	if _, err := Decode([]byte("p\x00\xe5\x00"), ""); !errors.Is(err, ErrBinary) {
		t.Errorf("NUL bytes: %v", err)
	}
	if _, err := Decode(nil, "klingon"); err == nil || !strings.Contains(err.Error(), "windows-1252") {
		t.Errorf("unknown encoding: %v", err)
	}
	file, _ := Decode([]byte("p\xe5"), "iso-8859-1")
	if _, err := file.Encode("📦"); err == nil {
		t.Error("a character that the encoding lacks was written")
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte("\xff\xfep\x00"), uint8(0))
	f.Add([]byte("p\xe5"), uint8(3))
	f.Fuzz(func(t *testing.T, raw []byte, n uint8) {
		if file, err := Decode(raw, Encodings()[int(n)%len(Encodings())]); err == nil {
			if again, err := file.Encode(file.Text); err != nil || !bytes.Equal(again, raw) {
				t.Errorf("%q is written back as %q, %v", raw, again, err)
			}
		}
	})
}

func TestPropertyMapperAgreesWithCounting(t *testing.T) {
	parts := rapid.SampledFrom([]string{"a", "å", "📦", "\n", "\r\n", "\r.", strings.Repeat("aå📦", 90)})
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(parts, 0, 8).Draw(t, "parts"), "")
		m := NewMapper(text)
		var want [2]Position
		for offset, r := range text + "." {
			if r == '\n' && strings.HasSuffix(text[:offset], "\r") {
				continue
			}
			for _, unit := range []Unit{CodePoints, UTF16} {
				if got, back := m.Position(offset, unit), m.Offset(want[unit], unit); got != want[unit] || back != offset {
					t.Fatalf("offset %d is %v, want %v, which is offset %d", offset, got, want[unit], back)
				}
			}
			want[CodePoints].Column++
			want[UTF16].Column += utf16.RuneLen(r)
			if r == '\n' || r == '\r' {
				want = [2]Position{{Line: want[0].Line + 1}, {Line: want[0].Line + 1}}
			}
		}
	})
}

func TestOffsetClamps(t *testing.T) {
	m := NewMapper("a📦\r\nb")
	for position, want := range map[Position]int{{0, 2}: 1, {0, 99}: 5, {1, 99}: 8, {7, 0}: 8, {-1, -1}: 0} {
		if got := m.Offset(position, UTF16); got != want {
			t.Errorf("%v is offset %d, want %d", position, got, want)
		}
	}
}
