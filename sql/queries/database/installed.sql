-- Which definitions were installed last, and which of their names had the user taken?
SELECT checksum, taken FROM _installed;
