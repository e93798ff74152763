"""Benchmarks. Each runs as a module, such as python -m benchmarks.engine."""
