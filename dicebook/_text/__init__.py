"""Number formats and wording, which know nothing of dice."""
