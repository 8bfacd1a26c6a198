package pack

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/lists"
	"github.com/osr/osr/engine/pack/tree"
)

func (b *builder) finishCalendar(n *tree.Node, c *catalog.Calendar) {
	b.checkNight(n.Get("night"), c.Night)
	for i := range c.Months {
		month := &c.Months[i]
		month.Name, month.Season = cmp.Or(month.Name, title(month.ID)), tree.Normal(month.Season)
		if month.Night != nil {
			b.checkNight(n.Get("months", month.ID, "night"), *month.Night)
		}
	}
	for _, used := range placeholder.FindAllStringSubmatch(c.Format, -1) {
		if !slices.Contains(catalog.DateParts, used[1]) {
			b.Fail(n.Get("format"), "nothing is put in place of %s", used[0]).Hint(tree.Suggest(used[1], catalog.DateParts))
		}
	}
}

func (b *builder) checkNight(n *tree.Node, night catalog.Duration) {
	if b.checkTurns(n, night); n != nil && night.Least() > catalog.Day {
		b.Fail(n, "a night can be at most 24 hours")
	}
}

// dating returns the calendar and the starting date that an adventure names, or nil if it names neither.
func (b *builder) dating(file *AdventureFile) *catalog.Dating {
	if file.Calendar == "" && file.Date == nil {
		return nil
	}
	dating := &catalog.Dating{Calendar: file.Calendar, Start: catalog.WrittenDate{Year: 1, Day: 1}}
	calendar := b.lib.Catalog().Calendar(cmp.Or(file.Calendar, b.lib.System().Calendar))
	if file.Date == nil || calendar == nil || len(calendar.Months) == 0 { // its own faults are reported
		return dating
	}
	dating.Start = file.Date.WrittenDate
	dating.Start.Month = cmp.Or(tree.Normal(dating.Start.Month), calendar.Months[0].ID)
	ids := lists.Map(calendar.Months, func(month catalog.CalendarMonth) string { return month.ID })
	if i := slices.Index(ids, dating.Start.Month); i < 0 {
		problem := file.Date.Problem("the calendar %s has no month %q", calendar.ID, dating.Start.Month)
		b.Problems = append(b.Problems, problem.Hint(tree.Suggest(dating.Start.Month, ids)))
	} else if month := calendar.Months[i]; dating.Start.Day > month.Days {
		b.Problems = append(b.Problems, file.Date.Problem("%s has only %d days", month.Name, month.Days))
	}
	return dating
}

// A DateFile is the day on which an adventure begins.
type DateFile struct {
	tree.Mark
	catalog.WrittenDate
}

// namesTime reports whether a word is a month or a season of some calendar, as the hooks on those are told.
func (l *Library) namesTime(word string) bool {
	return slices.ContainsFunc(l.IDs(catalog.Calendars), func(id string) bool {
		return slices.ContainsFunc(l.Tree(catalog.Calendars, id).Get("months").Fields(), func(month *tree.Node) bool {
			return month.Key == word || word != "" && tree.Normal(month.Get("season").Scalar()) == word
		})
	})
}
