package language

import (
	"strings"
	"testing"
)

func TestPathNamesSwedish(t *testing.T) {
	for want, paths := range map[bool]string{
		true: `sv.json sv-SE.json sv_FI.yml app_sv.arb app_sv_SE.arb Resources.sv-SE.resx a.sv.yml messages-sv.json locales/sv/a/b.json
			sv-SE/a.ftl values-sv/a.xml values-sv-rSE-land/a.xml values-b+sv+FI/a.xml sv.lproj/a.strings SV.JSON`,
		false: `csv.json svelte.json sv-tools.json a.csv.yml se.json en-SE.json svse.json webb-sv/package.json csv/a.json values/a.xml es-SV.json es_SV/a.json values-es-rSV/a.xml`,
	} {
		for path := range strings.FieldsSeq(paths) {
			if PathNamesSwedish(path) != want {
				t.Errorf("%s: want %t", path, want)
			}
		}
	}
}
