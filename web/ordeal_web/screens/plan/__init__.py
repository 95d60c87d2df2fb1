"""The Plan screen: a route, and its forecast."""
