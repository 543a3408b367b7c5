"""The JSON interface to the search: requests are checked here, and turned into replies."""
