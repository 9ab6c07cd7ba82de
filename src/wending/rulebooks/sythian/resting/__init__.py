"""Camp, meals and sleep."""
