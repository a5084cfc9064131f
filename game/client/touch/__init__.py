"""What a touch screen adds: controls under the thumbs, and words that speak of them."""
