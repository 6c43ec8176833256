"""Receiving and reading replies and bounces."""
