"""Making a procedure's rolls, and playing their effects."""
