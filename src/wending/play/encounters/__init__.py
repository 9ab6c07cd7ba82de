"""An encounter in the GM's hands: drawing it, rolling its details, settling it, and its card."""
