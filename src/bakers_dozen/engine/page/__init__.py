"""The page's WebAssembly files, and all that the page can ask of them.

`engine_wasm.py` and `solver_wasm.py` each list the modules of one file. Every public compiled
function of such a module is an entry point, and the enumerations in its `NAMED` reach the page by
name. An entry point takes a record that starts with a `Page`, then the search's nodes and frames if
it needs them, then integers. One that gives a list writes it to `output`, and returns its length.
"""
