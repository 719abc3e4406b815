-- Which dictionaries are built-in helper lists, and no lexicons? A user's list of such a name is none.
CREATE VIEW _helper_lists AS
SELECT n.dictionary, n.dictionary_id
FROM _named n JOIN _builtins b ON b.name = n.name AND b.builtin_edition = n.edition_id
WHERE n.source = 'built in';
