"""The files that run our Python in a browser: Pyodide, its standard library, our package and the rules."""

from .assemble import Runtime, build_runtime
from .notices import Notice

__all__ = ["Notice", "Runtime", "build_runtime"]
