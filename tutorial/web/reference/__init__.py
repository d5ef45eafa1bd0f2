"""The rules, the glossary and search."""
