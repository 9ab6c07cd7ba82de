"""What a command would do, found by running the real rules without keeping the result."""
