"""Runs the stages of a port, and returns a Plan."""
