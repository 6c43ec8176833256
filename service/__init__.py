"""Sobremesa: slow board games by email. These modules are internal; docs/interface.md has what programs may rely on."""
