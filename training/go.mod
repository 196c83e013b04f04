module svlint/training

go 1.26.8

require (
	github.com/go-json-experiment/json v1.27.2 // indirect
	github.com/kballard/go-shellquote v0.0.0-20180428030007-95032a82bc51 // indirect
	github.com/natefinch/atomic v1.0.1
	github.com/vbauerster/mpb/v8 v8.17.1
	go.yaml.in/yaml/v3 v3.0.6 // indirect
	golang.org/x/sys v0.51.0
	golang.org/x/text v0.45.0 // indirect
	gonum.org/v1/gonum v0.18.0
	gonum.org/v1/plot v0.17.0
)

require (
	codeberg.org/go-fonts/liberation v0.5.0 // indirect
	codeberg.org/go-latex/latex v0.2.0 // indirect
	codeberg.org/go-pdf/fpdf v0.11.1 // indirect
	git.sr.ht/~sbinet/gg v0.7.0 // indirect
	github.com/VividCortex/ewma v1.2.0 // indirect
	github.com/acarl005/stripansi v0.0.0-20180116102854-5a71ef0e047d // indirect
	github.com/ajstarks/svgo v0.0.0-20211024235047-1546f124cd8b // indirect
	github.com/clipperhouse/uax29/v2 v2.7.0 // indirect
	github.com/golang/freetype v0.0.0-20170609003504-e2365dfdc4a0 // indirect
	github.com/mattn/go-runewidth v0.0.34 // indirect
	github.com/vbauerster/cupwriter v0.0.6 // indirect
	golang.org/x/image v0.39.0 // indirect
	golang.org/x/tools v0.54.0 // indirect
)

require svlint v0.0.0

replace svlint => ../
