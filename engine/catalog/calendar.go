package catalog

import (
	"slices"
	"strconv"
	"strings"
)

// Calendars is the kind of a [Calendar].
const Calendars Kind = "calendars"

// Calendar looks up a calendar.
func (c *Catalog) Calendar(id string) *Calendar { return find[Calendar](c, Calendars, id) }

// A Calendar names the days. Each day runs from one dawn to the next.
type Calendar struct {
	Entry
	Months   []CalendarMonth `json:"months" shape:"keyed,required,min=1,max=100"` // By id, in the order of the year.
	Weekdays []string        `json:"weekdays" shape:"required,min=1,max=100"`     // The first day of year 1 is the first of these.
	Night    Duration        `json:"night" shape:"default=12 hours"`              // How much of the end of each day is night.
	// How a date is written, from {day}, {month}, {year}, {weekday} and {season}.
	Format string `json:"format" shape:"max=200,default={day} {month} {year}"`
}

// LongestMonth returns the most days that a month has.
func (c *Calendar) LongestMonth() (days int) {
	for _, month := range c.Months {
		days = max(days, month.Days)
	}
	return days
}

// A CalendarMonth is one month of a calendar.
type CalendarMonth struct {
	ID     string    `shape:"key"`
	Name   string    `json:"name" shape:"max=100"` // By default it is made from the id.
	Days   int       `json:"days" shape:"short,required,min=1,max=400"`
	Season string    `json:"season" shape:"max=100"` // A word, such as winter.
	Night  *Duration `json:"night"`                  // In place of the calendar's.
}

// A WrittenDate is a day of some calendar.
type WrittenDate struct {
	Year  int    `json:"year" shape:"min=1,max=1000000,default=1"`
	Month string `json:"month"` // Its id. By default the first.
	Day   int    `json:"day" shape:"min=1,max=400,default=1"`
}

// A Dating ties a game's clock to a calendar.
type Dating struct {
	Calendar string      `json:"calendar,omitempty"` // "" for the system's
	Start    WrittenDate `json:"start"`
	StartDay int         `json:"start_day,omitempty"` // the days on the clock at Start
}

// A Date is a day as a calendar has it. Its figures count from 1.
type Date struct {
	Calendar                  *Calendar
	Year, Month, Day, Weekday int
}

// MonthIndex returns where the month with that id is in the year, from 0, or -1.
func (c *Calendar) MonthIndex(id string) int {
	return slices.IndexFunc(c.Months, func(m CalendarMonth) bool { return m.ID == id })
}

func (c *Calendar) daysBefore(monthIndex int) (days int) {
	for _, month := range c.Months[:monthIndex] {
		days += month.Days
	}
	return days
}

// YearDays is the length of the year.
func (c *Calendar) YearDays() int { return c.daysBefore(len(c.Months)) }

// serial counts the days before a date. One that its month is too short for is that month's last.
func (c *Calendar) serial(year, monthIndex, day int) int {
	return (year-1)*c.YearDays() + c.daysBefore(monthIndex) + min(day, c.Months[monthIndex].Days) - 1
}

// After returns the date so many days after start. A month that the calendar lacks stands for its first.
func (c *Calendar) After(start WrittenDate, days int) Date {
	serial := max(c.serial(start.Year, max(c.MonthIndex(start.Month), 0), start.Day)+days, 0)
	date := Date{c, serial/c.YearDays() + 1, 1, serial%c.YearDays() + 1, serial%len(c.Weekdays) + 1}
	for ; date.Day > date.InMonth().Days; date.Month++ {
		date.Day -= date.InMonth().Days
	}
	return date
}

// InMonth returns the date's month.
func (d Date) InMonth() *CalendarMonth { return &d.Calendar.Months[d.Month-1] }

// WeekdayName is what the day of the week is called.
func (d Date) WeekdayName() string { return d.Calendar.Weekdays[d.Weekday-1] }

// BeginsSeason reports whether the day before was in another season.
func (d Date) BeginsSeason() bool {
	months := d.Calendar.Months
	return d.Day == 1 && d.InMonth().Season != "" && d.InMonth().Season != months[(d.Month+len(months)-2)%len(months)].Season
}

// Dusk is the round of the day at which night begins. It is [Day] if there is no night.
func (d Date) Dusk() int {
	if own := d.InMonth().Night; own != nil {
		return Day - own.Least()
	}
	return Day - d.Calendar.Night.Least()
}

// DaysIn returns the days until the same day of the month, so many months on.
func (d Date) DaysIn(months int) int {
	c, later := d.Calendar, d.Month-1+months
	return c.serial(d.Year+later/len(c.Months), later%len(c.Months), d.Day) - c.serial(d.Year, d.Month-1, d.Day)
}

// DateParts are the names that a calendar's format can hold.
var DateParts = []string{"day", "month", "year", "weekday", "season"}

func (d Date) String() string {
	return strings.NewReplacer(
		"{day}", strconv.Itoa(d.Day), "{month}", d.InMonth().Name, "{year}", strconv.Itoa(d.Year),
		"{weekday}", d.WeekdayName(), "{season}", d.InMonth().Season,
	).Replace(d.Calendar.Format)
}
