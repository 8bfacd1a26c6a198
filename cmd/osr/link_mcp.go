package main

import _ "github.com/osr/osr/cmd/osr/internal/mcpcmd"
