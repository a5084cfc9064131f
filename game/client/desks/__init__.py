"""The screens from which an empire is ruled. Each draws itself in a box, and gives orders."""
