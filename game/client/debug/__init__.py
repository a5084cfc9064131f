"""The developer's overlay. docs/debugging.md is its manual."""
