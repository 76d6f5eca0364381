"""The workshop. `publishing`, `packing` and `wheel` run in the build, and the rest in the browser."""
