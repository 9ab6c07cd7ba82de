"""The `import` command: its options, and how they become a plan of `wending.importing`."""
