"""A problem as it stands on a sheet, answered with working that a teacher would accept."""
