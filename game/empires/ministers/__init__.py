"""Each minister is a function from an `Outlook` to a few orders."""
