"""The public API, with a package for each topic. `WordsDB` is made of their classes."""
