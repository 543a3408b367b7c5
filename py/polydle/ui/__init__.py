"""The screens: a folder for each, the `kit` that they are made of, and the `shell` around them."""
