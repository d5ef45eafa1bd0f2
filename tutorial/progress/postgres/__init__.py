"""Django's PostgreSQL backend, with a limit on how long a request waits for the server."""
