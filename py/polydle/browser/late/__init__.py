"""The browser's APIs for files and pictures. They arrive in the late bundle."""
