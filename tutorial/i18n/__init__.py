"""Translation catalogs, handled with Babel so that no system gettext is needed."""
