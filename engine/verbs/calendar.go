package verbs

import "github.com/osr/osr/engine/catalog"

func init() {
	type date = catalog.Date
	Declare("Date", "A day of the game's calendar.", nil,
		TextField("text", "As the calendar writes it.", func(_ *Call, d date) string { return d.String() }),
		IntField("year", "The year.", func(_ *Call, d date) int { return d.Year }),
		IntField("month", "The month of the year, from 1.", func(_ *Call, d date) int { return d.Month }),
		TextField("month_name", "What the month is called.", func(_ *Call, d date) string { return d.InMonth().Name }),
		IntField("day", "The day of the month, from 1.", func(_ *Call, d date) int { return d.Day }),
		TextField("weekday", "What the day of the week is called.", func(_ *Call, d date) string { return d.WeekdayName() }),
		TextField("season", "The month's season, or empty text.", func(_ *Call, d date) string { return d.InMonth().Season }),
	)
}

func calendarMembers() []*Member {
	return []*Member{
		Field("date: Date", "Today, by the game's calendar.", func(c *Call, _ game) Value { return Object("Date", c.World.Date()) }),
		BoolField("night", "It is between dusk and dawn.", func(c *Call, _ game) bool { return c.World.Night() }),
		Verb("day_after", "integer", `What game.day will be after a time that begins now, such as "1d4 months".`,
			func(c *Call, _ game, a durationArgs) int {
				duration := a.Duration.bind(c)
				if !duration.Ends() {
					Fail("", "day_after: a permanent time is never up")
				}
				return (c.World.Now() + c.World.Span(*duration, c.World.Dice.OfPack(c.origin().Pack), 1)) / catalog.Day
			}),
		Deed("alert", "Tells the players of something that wants their attention. Downtime stops at the end of that day.",
			func(c *Call, _ game, a textArgs) { c.game().Alert(a.Text, c.cause(c.It.Target)) }),
	}
}
