package released

import (
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"

	"github.com/longrein/longrein/internal/testkit"
)

// goAPI describes every package that another module can import.
func goAPI(f facts) {
	list := func(args ...string) []string {
		return strings.Fields(string(testkit.Must(exec.Command("go", append([]string{"list"}, args...)...).Output())))
	}
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(list("-export", "-f", "{{.Export}}", path)[0])
	})
	for _, path := range list("-f", `{{if and (ne .Name "main") .GoFiles}}{{.ImportPath}}{{end}}`, "../../...") {
		if strings.Contains(path, "/internal/") {
			continue
		}
		scope := testkit.Must(compiled.Import(path)).Scope()
		for _, name := range slices.DeleteFunc(scope.Names(), func(name string) bool { return !token.IsExported(name) }) {
			object := scope.Lookup(name)
			switch subject := object.Pkg().Name() + "." + name; object := object.(type) {
			case *types.Const:
				f.add(subject, "const %s = %s", spell(object.Type()), object.Val().ExactString())
			case *types.TypeName:
				goType(f, subject, object.Type())
			default:
				f.add(subject, "%s", spell(object.Type()))
			}
		}
	}
}

func goType(f facts, subject string, t types.Type) {
	if fields, ok := t.Underlying().(*types.Struct); ok {
		f.add(subject, "type struct")
		for field := range fields.Fields() {
			if field.Exported() {
				f.add(subject+"."+field.Name(), "field %s", spell(field.Type()))
			}
		}
	} else {
		f.add(subject, "type %s", spell(t.Underlying()))
	}
	for receiver, t := range map[string]types.Type{"value": t, "pointer": types.NewPointer(t)} {
		for method := range types.NewMethodSet(t).Methods() {
			if method.Obj().Exported() {
				f.add(subject+"."+method.Obj().Name(), "method of a %s, %s", receiver, spell(method.Type()))
			}
		}
	}
}

// spell leaves out the names of parameters, which no caller depends on.
func spell(t types.Type) string {
	if signature, ok := t.(*types.Signature); ok {
		unnamed := func(tuple *types.Tuple) *types.Tuple {
			var all []*types.Var
			for v := range tuple.Variables() {
				all = append(all, types.NewParam(token.NoPos, nil, "", v.Type()))
			}
			return types.NewTuple(all...)
		}
		t = types.NewSignatureType(nil, nil, nil, unnamed(signature.Params()), unnamed(signature.Results()), signature.Variadic())
	}
	return types.TypeString(t, (*types.Package).Name)
}
