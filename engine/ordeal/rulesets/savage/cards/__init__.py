"""What the cards show, and the buttons that they offer."""
