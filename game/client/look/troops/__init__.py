"""All that is drawn over the ground of a large board. It is measured in pixels, so that small type stays sharp."""
