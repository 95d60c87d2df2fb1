"""Benchmarks. Each bench_*.py here has `measure(bench: Bench) -> Iterator[Figure]`, and is found by its name."""
