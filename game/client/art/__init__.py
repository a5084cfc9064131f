"""Pictures, made once as surfaces: sprites from SVG files and the sky from noise."""
