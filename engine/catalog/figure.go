package catalog

// MaxFigureBytes bounds the label of a [Figure], and its text.
const MaxFigureBytes = 200

// A Figure is one line of a panel.
type Figure struct {
	Label, Text string
	Secret      bool // it is for the referee alone
}
