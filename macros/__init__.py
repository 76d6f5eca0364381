"""The MkDocs plugin `rules`: it turns rule files into pages with live calculators."""
