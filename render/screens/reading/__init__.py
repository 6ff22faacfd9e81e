"""What is read at home: the paper and the calendar, and what they share with the like."""
