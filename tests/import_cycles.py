"""An import-linter contract: no module of a package imports itself, by however long a way.

The built-in `acyclic_siblings` takes a folder as one module, and `formats/` stands both below
positions and above them.
"""

from graphlib import CycleError, TopologicalSorter

from importlinter import Contract, ContractCheck, fields, output


class NoCycles(Contract):
    package = fields.StringField()

    def check(self, graph, verbose):
        modules = {self.package, *graph.find_descendants(self.package)}
        imports = {name: graph.find_modules_directly_imported_by(name) for name in modules}
        try:
            TopologicalSorter(imports).prepare()
        except CycleError as error:
            return ContractCheck(kept=False, metadata={"cycle": error.args[1]})
        return ContractCheck(kept=True)

    def render_broken_contract(self, check):
        output.print_error(" <- ".join(check.metadata["cycle"]))
