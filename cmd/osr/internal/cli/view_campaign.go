package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/english"
)

// TimeOfDay words the hour as roughly as a party would know it. A day begins at dawn.
func TimeOfDay(v *crawl.View) string {
	switch since := v.ClockRounds % catalog.Day; {
	case v.Night:
		return "night"
	case since < catalog.Hour:
		return "dawn"
	case since < 5*catalog.Hour:
		return "morning"
	case since < 7*catalog.Hour:
		return "midday"
	case since < 10*catalog.Hour:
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

// Holding words something that the party owns and does not carry, with its cargo and its panels.
func Holding(v *crawl.View, h crawl.HoldingView) []string {
	heading := h.Name
	if h.Count > 1 {
		heading += fmt.Sprintf(" (%d)", h.Count)
	}
	for _, member := range v.Party {
		if member.ID == h.OwnerID {
			heading += ", " + member.Name + "'s"
		}
	}
	lines := []string{heading + ", " + h.Where}
	if cargo := GoodsAndCoins(h.Cargo, nil); h.Capacity > 0 || cargo != nil {
		lines = append(lines, fmt.Sprintf("  Load %d of %d: %s", h.Load, h.Capacity, cmp.Or(strings.Join(cargo, ", "), "nothing")))
	}
	for _, panel := range h.Panels {
		lines = append(lines, "  "+Panel(panel))
	}
	return lines
}

// Person words someone who is at hand.
func Person(p crawl.PersonView) string { return described(p.Name, p.Attitude, p.Description) }

// Faction words a faction, as the party last knew it.
func Faction(f crawl.FactionView) string { return described(f.Name, f.Attitude, f.Description) }

func described(name, attitude, description string) string {
	if attitude != "" {
		name += " (" + english.Words(attitude) + ")"
	}
	return strings.TrimSpace(english.Capital(name) + ". " + description)
}
