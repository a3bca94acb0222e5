"""All that is below the heart: notation, pictures, seeds, storage, and checks on arguments."""
