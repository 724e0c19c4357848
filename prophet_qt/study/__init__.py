"""Getting better, without Qt: grades, mistakes that come back, the course and the deal of the day."""
