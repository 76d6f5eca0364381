"""Shipped as ``sitecustomize``: runs in the browser before Pyodide's own imports, and makes them cheaper.

Pyodide sets up an event loop and a package installer. The calculators use neither, and together they
import half of the modules that a start would load. What is named here is what the pinned release touches.
"""

import gc
import sys

_Module = type(sys)


class _Folder:
    """Pyodide calls ``__str__`` from JavaScript, where a plain str would arrive without it."""

    def __str__(self) -> str:
        return "/lib"


def _stand_in(name: str, **attributes: object) -> None:
    sys.modules[name] = _Module(name)
    vars(sys.modules[name]).update(attributes)


def _defer(name: str) -> None:
    """Let ``import name`` succeed at once, and load the module when something in it is first used."""
    placeholder = sys.modules[name] = _Module(name)

    def load(attribute: str) -> object:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        if sys.modules.get(name) is placeholder:
            del sys.modules[name]
        return getattr(__import__(name), attribute)

    vars(placeholder)["__getattr__"] = load


if sys.platform == "emscripten":
    # Nothing made during the start is garbage. The worker turns collection back on when it is over.
    gc.disable()
    _stand_in("asyncio")
    _stand_in("pyodide.webloop", _initialize_event_loop=lambda: None)
    _stand_in(
        "pyodide._package_loader",
        SITE_PACKAGES=_Folder(),
        DSO_DIR=_Folder(),
        init_loaded_packages=lambda: None,
    )
    _defer("_colorize")  # Slow to import, and used only to print a traceback.
