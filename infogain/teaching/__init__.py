"""What a teacher adds to the numbers: lessons, sentences, written working, slips and practice."""
