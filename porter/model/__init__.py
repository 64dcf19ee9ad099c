"""The plain records that every other part shares."""
