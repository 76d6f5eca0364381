"""Two builds, on Compare: two whole creatures side by side, against the same foe."""
