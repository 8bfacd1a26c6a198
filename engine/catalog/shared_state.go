package catalog

// MaxState is the most bytes that one holder's state can be as JSON.
const MaxState = 64 << 10

// SharedID is the id under which a game keeps the state that a pack's entries share. No entry can have it.
func SharedID(pack string) string { return pack + "/" }
