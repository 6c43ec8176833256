"""Measurements that the docs quote. They run from a checkout, with the dev extra installed."""
