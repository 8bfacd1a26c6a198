// Package home finds the folder in which osr keeps a user's saves and plugins.
//
// The manual does not list this package, so it may change in any release.
package home

import (
	"os"
	"path/filepath"
)

// Dir returns $OSR_HOME, or else osr in the user's configuration folder.
func Dir() (string, error) {
	if dir := os.Getenv("OSR_HOME"); dir != "" {
		return dir, nil
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return "", err
	}
	return filepath.Join(config, "osr"), nil
}
