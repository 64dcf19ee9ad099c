"""What follows from all of a unit's trees together."""
