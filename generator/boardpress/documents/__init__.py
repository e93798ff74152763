"""One module for each printed product. It turns a request into a plan, and the plan into parts to bind."""
