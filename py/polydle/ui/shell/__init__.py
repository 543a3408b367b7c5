"""The frame around the screens: it turns the page's events into actions, and has them drawn."""
