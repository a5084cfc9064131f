"""The side-view modes: the 4X's ECS, motion and collisions under other rules. No pygame."""
