"""The one door for old rule files. No other code knows an older format."""
