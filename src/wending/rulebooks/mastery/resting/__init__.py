"""Camp, meals and rests."""
