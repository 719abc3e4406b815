from wordsdb.cli import main

main()
