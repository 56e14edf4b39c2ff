// Prints the type errors of every package in a module, also of those that import a broken package.
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"log"
	"os"
	"os/exec"
	"path/filepath"
)

type listed struct {
	ImportPath, Dir string
	GoFiles         []string
	Standard        bool
	Module          struct{ GoVersion string }
}

// checked serves the packages checked so far, errors or not, and then the standard library.
type checked struct {
	packages map[string]*types.Package
	standard types.Importer
}

func (c checked) Import(path string) (*types.Package, error) {
	if found, isListed := c.packages[path]; !isListed {
		return c.standard.Import(path)
	} else if found != nil {
		return found, nil
	}
	return nil, errors.New("no such package")
}

func main() {
	must(os.Chdir(os.Args[1]))
	// Each package comes after those that it imports.
	output, err := exec.Command("go", "list", "-e", "-deps", "-json", "./...").Output()
	must(err)
	imports := checked{map[string]*types.Package{}, importer.Default()}
	fileSet := token.NewFileSet()
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		var next listed
		must(decoder.Decode(&next))
		if !next.Standard {
			imports.packages[next.ImportPath] = check(next, fileSet, imports)
		}
	}
}

func check(next listed, fileSet *token.FileSet, imports checked) *types.Package {
	if len(next.GoFiles) == 0 {
		return nil
	}
	var files []*ast.File
	for _, name := range next.GoFiles {
		path, err := filepath.Rel(os.Args[1], filepath.Join(next.Dir, name))
		must(err)
		file, err := parser.ParseFile(fileSet, path, nil, parser.ParseComments)
		must(err)
		files = append(files, file)
	}
	config := types.Config{Importer: imports, Error: func(err error) { fmt.Println(err) }}
	if next.Module.GoVersion != "" {
		config.GoVersion = "go" + next.Module.GoVersion
	}
	result, _ := config.Check(next.ImportPath, fileSet, files, nil)
	return result
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
