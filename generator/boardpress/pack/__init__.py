"""Documents of many pages: class packs, collections, booklets and puzzle sheets."""
