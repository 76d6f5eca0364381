"""Odds beside icepool. All but `part` also runs inside Pyodide."""
