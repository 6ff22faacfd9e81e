"""Harold's old beige computer, and the pages of the program that it runs."""
