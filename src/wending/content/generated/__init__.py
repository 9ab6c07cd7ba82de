"""What passes between the rules and the generators: the GM's requests, their results, and the marks that keep them."""
