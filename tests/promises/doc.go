// Package promises holds what releases have promised to keep: their saves and
// databases, and the packs, plugins, Go names, command lines and HTTP routes that
// their manuals show. CONTRIBUTING.md says when a sample may change.
package promises
