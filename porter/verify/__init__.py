"""Checks on a port: the real compiler, and the wavefront simulator."""
