package finding

// Severity orders findings by how much they matter.
type Severity uint8

// The severities, mildest first.
const (
	Info Severity = iota + 1
	Warning
	Error
)

var severityNames = [...]string{Info: "info", Warning: "warning", Error: "error"}

func (s Severity) String() string { return severityNames[s] }
