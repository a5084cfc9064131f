"""Sound: computed samples, a mixer, and the events that cue them."""
