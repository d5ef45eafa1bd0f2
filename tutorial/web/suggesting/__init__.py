"""Corrections from readers."""
