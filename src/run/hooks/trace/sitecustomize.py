"""The entry of the Python tracers."""
