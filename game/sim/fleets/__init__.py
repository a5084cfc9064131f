"""Ships that move and fight as one."""
