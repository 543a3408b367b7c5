"""The browser's APIs, wrapped for the page. It is the only package that touches JavaScript."""
