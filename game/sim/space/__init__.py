"""Stars, planets, belts and asteroids."""
