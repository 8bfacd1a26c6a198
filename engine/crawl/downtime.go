package crawl

import "github.com/osr/osr/engine/catalog"

// Downtime rests day after day in town, for at most a year. It stops after a day on which something wants attention.
type Downtime struct {
	Label `command:"downtime" modes:"town"`
	N     int    `json:"n" shape:"required,min=1,max=40000"`
	Unit  string `json:"unit" shape:"required,enum=day|week|month|year"` // Months and years are the calendar's.
}

// A DateView is the day, as the game's calendar has it.
type DateView struct {
	Text      string `json:"text"`
	Year      int    `json:"year"`
	Month     int    `json:"month"` // From 1.
	MonthName string `json:"month_name"`
	Day       int    `json:"day"` // Of the month, from 1.
	Weekday   string `json:"weekday"`
	Season    string `json:"season"` // Empty where the calendar has none.
}

// ViewOfDate describes a date.
func ViewOfDate(d catalog.Date) DateView {
	month := d.InMonth()
	return DateView{d.String(), d.Year, d.Month, month.Name, d.Day, d.WeekdayName(), month.Season}
}
