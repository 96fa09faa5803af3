"""Scripts that run on Pyodide itself, since only it can write its bytecode."""
