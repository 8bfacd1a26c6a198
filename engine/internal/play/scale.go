package play

// Scale is the feet that one foot of range or movement covers where the party is.
func (g *Game) Scale() int {
	if field := g.place.battlefield(); field != nil {
		return field.scale()
	}
	return 1
}

// inTheOpen reports whether those who are met here are met as they are outdoors.
func (g *Game) inTheOpen() bool { return g.Scale() > 1 }
