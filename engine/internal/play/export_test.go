package play

// Handlers is the table of commands, by their Go type.
var Handlers = handlers
