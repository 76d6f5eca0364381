"""What a player waits for, measured in Chromium on a build of this site."""
