-- Is this a word?
SELECT $word IN (FROM _words_of($dict));
