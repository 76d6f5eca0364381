"""Results as HTML and SVG. The build calls this for the first paint, and the worker for every change."""
