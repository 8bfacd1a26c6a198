package cli

import (
	"fmt"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
)

// TimeOfDay words the hour as roughly as a party would know it. A day begins at dawn.
func TimeOfDay(v *crawl.View) string {
	const hour = 6 * catalog.Turn
	switch since := v.ClockRounds % catalog.Day; {
	case v.Night:
		return "night"
	case since < hour:
		return "dawn"
	case since < 5*hour:
		return "morning"
	case since < 7*hour:
		return "midday"
	case since < 10*hour:
		return "afternoon"
	}
	return "evening"
}

// When words the date and the time of day.
func When(v *crawl.View) string { return v.Date.Text + ", " + TimeOfDay(v) }

// Panel words a panel as one line.
func Panel(panel crawl.PanelView) string {
	figures := make([]string, len(panel.Figures))
	for i, figure := range panel.Figures {
		figures[i] = figure.Label + ": " + figure.Value
	}
	line := strings.Join(figures, "; ")
	if panel.Title != "" && (len(figures) != 1 || !strings.EqualFold(panel.Title, panel.Figures[0].Label)) {
		line = panel.Title + ". " + line
	}
	if panel.Referee {
		line = "(secret) " + line
	}
	return line
}

// Service words the terms of a hired member.
func Service(m crawl.MemberView) string {
	employer := m.Service.EmployerName
	if employer == "" {
		employer = "one who has gone"
	}
	return fmt.Sprintf("Serves %s, for %d%% of a share, and has put by %d gp", employer, m.Service.Share, m.SavingsGP)
}
