"""Addresses, forms and thin views."""
