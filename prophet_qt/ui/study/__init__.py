"""Getting better: review, mistakes, the course and card memory."""
