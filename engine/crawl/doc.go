// Package crawl is the language of play: the commands that a session takes, the
// view that it gives the players, and the legal actions that it lists. All of
// it is plain data, whose JSON is the wire format.
package crawl
