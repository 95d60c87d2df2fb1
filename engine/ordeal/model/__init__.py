"""What a campaign holds, and the interfaces that commands and rule sets fill in."""
