"""The routes that bring in, make and send out maps, keys, tables and creatures."""
