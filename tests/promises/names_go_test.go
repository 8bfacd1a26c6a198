package promises_test

import (
	"fmt"
	"go/constant"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
)

// shownWords are the capitalised words in the manual's code, and in the examples that it points to.
func shownWords() map[string]bool {
	code, word, shown := regexp.MustCompile("(?s)```go.*?```|`[^`\n]+`"), regexp.MustCompile(`\b[A-Z]\w*`), map[string]bool{}
	for _, pattern := range []string{"README.md", "docs/*.md", "*/example*_test.go", "*/*/example*_test.go", "plugins/examples/*/*.go"} {
		for _, path := range must(filepath.Glob("../../" + pattern)) {
			text := string(must(os.ReadFile(path)))
			if base := filepath.Base(path); base == "architecture.md" || base == "performance.md" {
				continue // they are for those who change osr
			} else if strings.HasSuffix(base, ".md") {
				text = strings.Join(code.FindAllString(text, -1), " ")
			}
			for _, name := range word.FindAllString(text, -1) {
				shown[name] = true
			}
		}
	}
	return shown
}

// isDocumented reports whether the manual shows the Go name that starts a line.
// Its reference shows every command and event, and so their structs.
func isDocumented(line string, shown map[string]bool, exported names) bool {
	name, _, _ := strings.Cut(line, " ")
	path := strings.Split(name, ".")
	owner := path[0] + "." + path[1]
	onTheWire := exported[owner+".Header engine/event.Header"] || exported[owner+".Label engine/crawl.Label"]
	return onTheWire || shown[path[len(path)-1]] && (shown[path[1]] || path[0] == "engine/session")
}

// goNames lists the exported names that the manual shows, less what has an internal type.
func goNames(t *testing.T, n names) {
	list := exec.CommandContext(t.Context(), "go", "list", "-export", "-deps", "-f", `{{if ne .Name "main"}}{{.ImportPath}} {{.Export}}{{end}}`,
		module+"/content/...", module+"/engine/...", module+"/plugins/...")
	exports := map[string]string{}
	for line := range strings.Lines(string(must(list.Output()))) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		exports[path] = file
	}
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
	found, listed := names{}, string(must(os.ReadFile("../../docs/embedding.md")))
	for path, file := range exports {
		if short, ours := strings.CutPrefix(path, module+"/"); ours && file != "" && strings.Contains(listed, "`"+short+"`") {
			scope := must(compiled.Import(path)).Scope()
			for _, name := range scope.Names() {
				if object := scope.Lookup(name); object.Exported() {
					found.addObject(short+"."+name, object)
				}
			}
		}
	}
	shown := shownWords()
	for line := range found {
		if !strings.Contains(line, "internal/") {
			n[line] = isDocumented(line, shown, found)
		}
	}
}

func (n names) addObject(name string, object types.Object) {
	switch object := object.(type) {
	case *types.Const:
		n.add("%s const %s", name, spell(object.Type()))
		if object.Val().Kind() == constant.String {
			n.add("%s = %s", name, object.Val().ExactString())
		}
	case *types.TypeName:
		n.add("%s type", name)
		if named, ok := object.Type().(*types.Named); ok {
			n.addType(name, named)
		} else {
			n.add("%s = %s", name, spell(types.Unalias(object.Type())))
		}
	default:
		n.add("%s %s", name, spell(object.Type()))
	}
}

func (n names) addType(name string, named *types.Named) {
	switch under := named.Underlying().(type) {
	case *types.Struct:
		for i := range under.NumFields() {
			if field := under.Field(i); field.Exported() {
				n.add("%s.%s %s", name, field.Name(), spell(field.Type()))
				if key, _, _ := strings.Cut(reflect.StructTag(under.Tag(i)).Get("json"), ","); key != "" && key != "-" {
					n.add("%s.%s in JSON is %s", name, field.Name(), key)
				}
				if wire := reflect.StructTag(under.Tag(i)).Get("protobuf"); wire != "" {
					n.add("%s.%s in protobuf is %s", name, field.Name(), wire)
				}
			}
		}
	case *types.Interface:
		open := true
		for method := range under.Methods() {
			open = open && method.Exported()
		}
		if open { // others can implement it, so it cannot grow
			n.add("%s has %d methods", name, under.NumMethods())
		}
	default:
		n.add("%s is %s", name, spell(under))
	}
	for receiver, t := range map[string]types.Type{"value": named, "pointer": types.NewPointer(named)} {
		for selection := range types.NewMethodSet(t).Methods() {
			if method := selection.Obj(); method.Exported() && (method.Pkg() == nil || !strings.Contains(method.Pkg().Path(), "/internal/")) {
				n.add("%s.%s on a %s %s", name, method.Name(), receiver, spell(method.Type()))
			}
		}
	}
}

// spell writes a type without the names of parameters, which callers do not depend on.
func spell(t types.Type) string {
	signature, ok := t.(*types.Signature)
	if !ok {
		return types.TypeString(t, func(p *types.Package) string { return strings.TrimPrefix(p.Path(), module+"/") })
	}
	var params, results []string
	for param := range signature.Params().Variables() {
		params = append(params, spell(param.Type()))
	}
	if last := len(params) - 1; signature.Variadic() {
		params[last] = "..." + strings.TrimPrefix(params[last], "[]")
	}
	for result := range signature.Results().Variables() {
		results = append(results, spell(result.Type()))
	}
	return fmt.Sprintf("func(%s) (%s)", strings.Join(params, ", "), strings.Join(results, ", "))
}
