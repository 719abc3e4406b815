-- Which hooks does only one of two dictionaries have?
FROM hook_diff($a, $b);
