"""What is likely to happen, found by running the rules themselves and following every answer with its chance."""
