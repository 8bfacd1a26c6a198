package play

// A Door is embedded in a session. Only code that can import this package can go through it.
type Door func() *Game

func (d Door) open() *Game { return d() }

// Behind returns a session's game. Fetch it anew after each command, since a rollback replaces it.
func Behind(session interface{ open() *Game }) *Game { return session.open() }
