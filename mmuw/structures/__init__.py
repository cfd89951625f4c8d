"""In-memory types and box operations."""
