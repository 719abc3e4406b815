"""The page that `wordsdb serve` opens: a second face over the API. Its routes are private."""
