"""Writing the counts of a survey in the formats of CheckEM and OBIS."""
