"""Builds and serves the static site. None of this package is sent to players.

`site.build_site` is the way in. It joins the runtime (`runtime`: slow to make, so cached) and the
game (`payload`: packed afresh each time) with the page from web/.
"""
