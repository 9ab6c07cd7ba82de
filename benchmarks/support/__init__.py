"""What the benchmarks share: timing, generated campaigns, servers and a browser."""
