"""Scripts that rewrite the files which are generated and committed. run.py starts each as a module."""
