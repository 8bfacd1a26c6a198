package crawl

// A PanelView is the figures that one entry of a pack shows.
type PanelView struct {
	Title   string       `json:"title"`
	Referee bool         `json:"referee,omitempty"` // It is in the referee's view alone.
	Figures []FigureView `json:"figures"`
}

// A FigureView is one line of a panel.
type FigureView struct {
	Label string `json:"label"`
	Value string `json:"value"`
}
