"""How a call differs on the loaded target."""
