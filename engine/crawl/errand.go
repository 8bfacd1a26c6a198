package crawl

// An Errand is something that takes many commands, such as the walk to the stairs.
// It is no command itself: a session sends its steps one by one, and logs each.
type Errand struct {
	ID    string     `json:"id"`
	Kind  ErrandKind `json:"kind"`
	Label string     `json:"label"`
}

// An ErrandKind lets a front end give some errands a key or a menu of their own.
type ErrandKind string

// The kinds of errand. Those of one kind are listed nearest, or least, first.
const (
	Explore    ErrandKind = "explore"
	GoOut      ErrandKind = "go_out"    // to a dungeon's entrance
	GoToStairs ErrandKind = "go_stairs" // or to any other way off the level
	GoTo       ErrandKind = "go_to"     // any other place
	Journey    ErrandKind = "travel"    // across the region
	Force      ErrandKind = "force"     // a door that is known to be stuck
	MakeLight  ErrandKind = "light"
	Prepare    ErrandKind = "prepare"
	Recover    ErrandKind = "recover"
	Restock    ErrandKind = "restock"
	Share      ErrandKind = "share" // food or coins
)
