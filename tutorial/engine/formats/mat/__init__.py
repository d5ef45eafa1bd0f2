"""The `.mat` match file. docs/match-files.md describes it and its dialects."""
