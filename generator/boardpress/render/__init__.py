"""Writers. They translate a Scene and lay out nothing."""
