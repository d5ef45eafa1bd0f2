"""The web server that the `tavola` command runs. docs/architecture.md explains its parts."""
