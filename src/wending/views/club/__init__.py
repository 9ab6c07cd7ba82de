"""What screens are sent of the club: its board, its reports and its calendar file."""
