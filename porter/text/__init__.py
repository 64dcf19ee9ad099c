"""Text as tokens, directives and brackets. Nothing here knows what a name means."""
