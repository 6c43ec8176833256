"""`python -m benchmarks.speed`: the product and its references, side by side on one throwaway PostgreSQL."""
