-- How far has each proof with pinned cells come? It says nothing of other boards of its size.
CREATE VIEW pinned_proofs AS
FROM _proofs_named WHERE fixed IS NOT NULL;
