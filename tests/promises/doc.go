// Package promises holds what the first release promised to keep: its saves,
// databases, packs, plugins, Go packages, command lines and HTTP routes.
//
// These files are never edited. If a test here fails, the change has broken
// somebody's game or program: mend the change. A later release adds files of
// its own beside these, and adds its new names to testdata/names with
//
//	go test ./tests/promises -run Names -update
package promises
