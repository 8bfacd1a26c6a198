// Commentgen copies the doc comments of the types that users meet as JSON or
// TOML to engine/pack/shape/comments.txt, because reflection cannot see comments.
package main

//go:generate go run .

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const (
	root   = "../.."
	output = root + "/engine/pack/shape/comments.txt"
)

var sources = []string{
	"engine/catalog/*.go", "engine/crawl/*.go", "engine/dice/*.go", "engine/dungeon/*.go", "engine/event/*.go", "engine/hook/*.go",
	"engine/ledger/*.go", "engine/pack/*.go", "engine/rules/*.go", "engine/session/*.go", "engine/sim/*.go",
	"engine/internal/kernel/*.go", "engine/internal/battle/*.go", "engine/internal/play/*.go", "engine/verbs/extension/*.go",
}

func main() {
	text, err := collect()
	if err == nil {
		err = os.WriteFile(output, []byte(text), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func collect() (string, error) {
	var lines []string
	for _, pattern := range sources {
		names, err := filepath.Glob(filepath.Join(root, pattern))
		if err != nil {
			return "", err
		}
		for _, name := range names {
			if strings.HasSuffix(name, "_test.go") {
				continue
			}
			file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ParseComments|parser.SkipObjectResolution)
			if err != nil {
				return "", err
			}
			lines = append(lines, commentsOf(file)...)
		}
	}
	slices.Sort(lines)
	return strings.Join(lines, ""), nil
}

// commentsOf returns a line for each exported type, and for each tagged field.
func commentsOf(file *ast.File) (lines []string) {
	add := func(name string, groups ...*ast.CommentGroup) {
		for _, group := range groups {
			if text := strings.Join(strings.Fields(group.Text()), " "); text != "" {
				lines = append(lines, fmt.Sprintf("%s.%s\t%s\n", file.Name.Name, name, text))
				return
			}
		}
	}
	for _, declaration := range file.Decls {
		group, ok := declaration.(*ast.GenDecl)
		if !ok || group.Tok != token.TYPE {
			continue
		}
		for _, spec := range group.Specs {
			declared := spec.(*ast.TypeSpec)
			name, fields := declared.Name.Name, taggedFields(declared)
			if declared.Name.IsExported() || fields != nil {
				add(name, declared.Doc, declared.Comment, group.Doc)
			}
			for _, field := range fields {
				for _, fieldName := range field.Names {
					add(name+"."+fieldName.Name, field.Doc, field.Comment)
				}
			}
		}
	}
	return lines
}

func taggedFields(declared *ast.TypeSpec) (fields []*ast.Field) {
	if structure, ok := declared.Type.(*ast.StructType); ok {
		for _, field := range structure.Fields.List {
			if field.Tag != nil {
				fields = append(fields, field)
			}
		}
	}
	return fields
}
