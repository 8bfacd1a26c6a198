package kernel

import (
	"errors"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/pack/shape"
)

// Date returns the day that the clock shows. If the packs lack the game's calendar, the system's stands in.
func (w *World) Date() catalog.Date {
	dating := catalog.Dating{Start: catalog.WrittenDate{Year: 1, Day: 1}}
	if w.Dating != nil {
		dating = *w.Dating
	}
	calendar := w.Catalog.Calendar(dating.Calendar)
	if calendar == nil {
		calendar = w.Catalog.Calendar(w.System.Calendar)
	}
	w.Spend(10 + len(calendar.Months))
	return calendar.After(dating.Start, w.Ledger.Now.Days()-dating.StartDay)
}

// Night reports whether it is between dusk and dawn.
func (w *World) Night() bool { return w.Now()%catalog.Day >= w.Date().Dusk() }

// Span rolls a duration that begins now, in rounds. Its months and years are the calendar's.
func (w *World) Span(d catalog.Duration, stream *dice.Stream, level int) int {
	rounds := d.Roll(stream, level)
	if !d.ByCalendar() {
		return rounds
	}
	today, months := w.Date(), rounds/d.Unit
	if d.Unit == catalog.Year {
		months *= len(today.Calendar.Months)
	}
	return today.DaysIn(months) * catalog.Day
}

// untilDusk returns the rounds to the next dusk or dawn.
func (w *World) untilDusk() int {
	round := w.Now() % catalog.Day
	if dusk := w.Date().Dusk(); round < dusk {
		return dusk - round
	}
	return catalog.Day - round
}

// turnCalendar runs the hooks on all that begins with this dawn, the longest first.
func (w *World) turnCalendar() {
	if !w.Listens(hook.OnYear) && !w.Listens(hook.OnSeason) && !w.Listens(hook.OnMonth) && !w.Listens(hook.OnWeek) {
		return
	}
	today := w.Date()
	if today.Day == 1 && today.Month == 1 {
		w.Broadcast(hook.OnYear, "")
	}
	if today.BeginsSeason() {
		w.Broadcast(hook.OnSeason, today.InMonth().Season)
	}
	if today.Day == 1 {
		w.Broadcast(hook.OnMonth, today.InMonth().ID)
	}
	if today.Weekday == 1 {
		w.Broadcast(hook.OnWeek, "")
	}
}

// adoptDating takes the dating of a save or a party file, which may have none, in place of the adventure's.
func (w *World) adoptDating(dating *catalog.Dating) error {
	if dating == nil {
		return nil
	}
	if shape.Check(dating.Start) != nil || dating.StartDay < 0 || dating.StartDay > w.Ledger.Now.Days() {
		return errors.New("the starting date is not possible")
	}
	w.Dating = dating
	return nil
}

// StartDating makes today the starting date of an adventure, if it has one.
func (w *World) StartDating(dating *catalog.Dating) {
	if dating != nil {
		w.Dating = &catalog.Dating{Calendar: dating.Calendar, Start: dating.Start, StartDay: w.Ledger.Now.Days()}
	}
}

// bringDating keeps the calendar of a party from another game. One that had none starts on the adventure's date.
func (w *World) bringDating(dating *catalog.Dating) error {
	w.StartDating(w.Dating)
	return w.adoptDating(dating)
}
