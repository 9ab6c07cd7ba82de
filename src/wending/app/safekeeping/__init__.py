"""Looking after a campaign's file: backups, snapshots and recovery."""
