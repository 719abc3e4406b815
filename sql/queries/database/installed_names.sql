-- Which views and macros were installed last?
SELECT names FROM _installed;
