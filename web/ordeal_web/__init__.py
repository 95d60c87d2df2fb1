"""The app that turns forms into commands and campaigns into HTML, and the `ordeal` command."""
