"""The main screen: the cards, the dock, and running a command."""
