"""Maps drawn as SVG, to print or to share. Each is drawn from one world: the truth, or what someone knows."""
