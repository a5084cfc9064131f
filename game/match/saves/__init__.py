"""Saves and replays, which are one kind of file. docs/saves.md describes it."""
