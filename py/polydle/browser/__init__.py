"""The platform: the only package that imports `js` or `pyscript`."""
