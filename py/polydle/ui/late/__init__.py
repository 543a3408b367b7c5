"""The drawings that a first input does not need. They arrive in the late bundle."""
