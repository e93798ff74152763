"""Cut, score and engrave geometry. Lengths are millimetres, and y runs down."""
