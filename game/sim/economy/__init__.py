"""Cargo, ports, industry and shipyards."""
