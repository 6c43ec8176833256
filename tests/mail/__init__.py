"""Tests of writing and sending mail."""
