"""Throwaway servers on loopback, for the tests that need real ones."""
