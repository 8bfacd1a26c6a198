package main

import (
	_ "github.com/osr/osr/cmd/osr/internal/browse"
	_ "github.com/osr/osr/cmd/osr/internal/importcmd"
)
